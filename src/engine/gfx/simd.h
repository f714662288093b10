/* The choice, at run time, between a portable inner loop and its vector twin. */
#pragma once

typedef enum { SIMD_PORTABLE, SIMD_AVX512 } Simd;

#if defined(__x86_64__) && defined(__GNUC__)
#define SIMD_X86 1
#define TARGET_AVX512 __attribute__((target("avx512bw,avx512vbmi,bmi2")))
enum { AVX512_BYTES = 64 };
#else
#define SIMD_X86 0
#endif

static inline Simd simd_best(void)
{
#if SIMD_X86
    /* Every processor with VBMI has the rest of TARGET_AVX512. */
    if (__builtin_cpu_supports("avx512vbmi"))
        return SIMD_AVX512;
#endif
    return SIMD_PORTABLE;
}
