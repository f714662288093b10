# The Atari ST's programs, run in Hatari.
