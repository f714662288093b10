/* What may be seen among the stars. */
#include "engine/room/art/built_in.h"

/* clang-format off */
const Bitmap sky_art[SKY_THING_COUNT] = {
    [SKY_GALAXY] = {45, 18,
        "                                  0          "
        "                              0 0 000        "
        "                0        001011121100000     "
        "           00           1022222232221100 0   "
        "         0 0         01223232722222221100    "
        "          00       002334311001111111101 0   "
        "       0  0 0     007572dd201  0001211000    "
        "        00000     147effffed00   0010010     "
        "      0000      004efghhhged100   00110100   "
        "    00000000   013efg###gfe700    01011 0    "
        "    001111      0deghhhgfe400     00000      "
        "    0011100    01deffffe542 0    00000       "
        "   0011171100 0  07dd245310       000        "
        "   0001272110000012334420      0  00         "
        "    00012122222232333210        0 0          "
        "    000011212223321100          0            "
        "     00000111111000           0              "
        "       0  0 0 0             00               ",
        LEGEND(RAMP_PERIWINKLE, RAMP_PEACH)},
    [SKY_COMET] = {36, 18,
        "                            0       "
        "                            0       "
        "                     0 0010000000   "
        "                   0 00110001000    "
        "                0 001100111100      "
        "               0 01211111100        "
        "              00222112211  00       "
        "            002321222100000         "
        "         001132233210000            "
        "        00232233211100              "
        "  000 01243343111000                "
        "  02111534532210                    "
        " 1344435532210                      "
        "024##6333100                        "
        "024##4200                           "
        " 1244210                            "
        " 012200                             "
        "  000                               ",
        LEGEND(RAMP_CYAN, RAMP_CYAN)},
    [SKY_PLANET] = {41, 21,
        "                    3                    "
        "                545444432                "
        "              4556555543210              "
        "             566666554432110bbbbeeeeeee  "
        "            46676655443322110bbbeeeceeee "
        "            66666554433232200 bbbeeeceee "
        "           4555545443433221100   eeeceee "
        "           4545454444443321000   eeecee  "
        "          f5555555554433221000   eecee   "
        "        fff5656565544332211000  eecee    "
        "      ffff35565555443322110000eeeee      "
        "    ffcff  45454433332211100eeeee        "
        "   ffcff   334333333222211eeeee          "
        "  ffcfff   333433333322eeecee0           "
        " fffcfff   334343333ffeceee000           "
        " fffcffffff 33ffffffcfee00000            "
        " ffffcfffffffffcffff000000000            "
        "  ffffffffffffff111000000000             "
        "              0000000000000              "
        "                000000000                "
        "                    0                    ",
        LEGEND(RAMP_ORANGE, RAMP_SAND)},
    [SKY_UFO] = {24, 10,
        "         ghhgfe         "
        "        gh#hgfed        "
        "       fghhgfeddc       "
        "       effffeddcb       "
        "    6777777666655544    "
        " 6777#77777666655554433 "
        "55hh554hh444hh333gg22ff1"
        " 2233333222222211111100 "
        "     11222111110000     "
        "        dfhhhgfd        ",
        LEGEND(RAMP_SLATE, RAMP_JADE)},
};
/* clang-format on */
