#include "engine/room/game/sounds.h"

const Music title_music = {{
    "t138 l8"
    "| o4 a4 e a >c4 <b a | g4 d g b4 a g   | f4 c f a4 g f   | e4. g+ b2"
    "| a4 e a >c4 d e     | d4 <b g >d4 c <b | a4 f a >c4 <b a | g+4 b4 a2"
    "| o5 f4. e d4 <a4    | >e4. d c4 <g4   | >d4. c <b4 f4   | e g+ b >d e2"
    "| f4. e d4 f4        | e4. d c4 e4     | <b >c d <b e4 g+4 | a2. r4",

    "t138 l4"
    "| o2 a >e <a >e | o2 g >d <g >d | o2 f >c <f >c | o2 e b >e <b"
    "| o2 a >e <a >e | o2 g >d <g >d | o2 f >c <f >c | o2 e b a >e"
    "| o3 d a d a    | o3 c g c g    | o2 b >f <b >f | o2 e b >e <b"
    "| o3 d a d a    | o3 c g c g    | o2 b >f <e b  | o2 a >e <a r",
}};

const Music room_music = {{
    "t112 l8"
    "| o4 d r a r >d4 <a4 | r g a >c <a2     | f r >c r f4 c4   | r <b >c e c2"
    "| <g r >d r g4 d4    | r c d f d2       | e4 c+4 <a4 g4    | e2 r2"
    "| r1                 | r2 r a >c d      | f4. e c2         | r2 r <g a >c"
    "| d4. c <b-2         | r2 r b- >d f     | e4. d c+4 <a4    | >d2 r2",

    "t112 l8"
    "| o3 d4 r d r4 <a4 | o3 d4 r d r4 e4  | o3 f4 r f r4 c4  | o3 c4 r c r4 <a4"
    "| o2 g4 r g r4 a4  | o2 b-4 r b- r4 g4 | o2 a4 r a r4 >e4 | o2 a4 r a b4 >c+4"
    "| o3 d4 r d r4 <a4 | o3 d4 r d r4 e4  | o3 f4 r f r4 c4  | o3 c4 r c r4 <a4"
    "| o2 g4 r g r4 a4  | o2 b-4 r b- r4 g4 | o2 a4 r a r4 >e4 | o3 d4 r d <a4 >c4",
}};

static const char *const effects[EVENT_COUNT] = {
    [EVENT_BOUNCE] = "t240 o3 l64 e c",
    [EVENT_MULTIPLY] = "t240 o3 l32 c f+ >c",
    [EVENT_KICK] = "t300 o3 l64 g b >d g b >d g",
    [EVENT_CRACK] = "t300 o4 l64 b f >c <f+",
    [EVENT_BREAK] = "t240 o5 l32 e >e",
    [EVENT_SHATTER] = "t300 o7 l64 e c g d+ a f",
    [EVENT_UNLOCK] = "t200 o5 l32 g r g >d g8",
    [EVENT_BLAST] = "t300 l64 o3 a d+ o2 g o3 c+ o2 e a+ c f+ o1 a o2 d+ o1 f+ b l32 e g c+ f c",
    [EVENT_GOOD_BONUS] = "t220 o5 l32 c e g >c e g16",
    [EVENT_BAD_BONUS] = "t200 o4 l32 f+ c <f+ f e8",
    [EVENT_LOST] = "t160 o5 l32 c <b a+ a g+ g f+ f l8 e <b g e4",
    [EVENT_WON] = "t170 o5 l16 c e g >c8 <g >c e4.",
};

const char *effect_of_events(unsigned events)
{
    for (int event = EVENT_COUNT - 1; event >= 0; event--) {
        if (events >> event & 1)
            return effects[event];
    }
    return NULL;
}
