#include "engine/script/instruction.h"

static const OpInfo infos[OP_COUNT] = {
    [OP_SET] = {"set", "wv"},
    [OP_ADD] = {"add", "wv"},
    [OP_SUB] = {"sub", "wv"},
    [OP_MUL] = {"mul", "wv"},
    [OP_DIV] = {"div", "wv"},
    [OP_AND] = {"and", "wv"},
    [OP_OR] = {"or", "wv"},
    [OP_XOR] = {"xor", "wv"},
    [OP_SHL] = {"shl", "wv"},
    [OP_SHR] = {"shr", "wv"},
    [OP_EQUAL] = {"equal", "wv"},
    [OP_UNEQUAL] = {"unequal", "wv"},
    [OP_LESS] = {"less", "wv"},
    [OP_GREATER] = {"greater", "wv"},
    [OP_AT_MOST] = {"atmost", "wv"},
    [OP_AT_LEAST] = {"atleast", "wv"},
    [OP_RANDOM] = {"random", "wv"},

    [OP_NOT] = {"not", "w"},
    [OP_IF] = {"if", "v>"},
    [OP_ELSE] = {"else", ">"},
    [OP_END_IF] = {"endif", ""},
    [OP_JUMP] = {"jump", "@"},
    [OP_CALL] = {"call", "@"},
    [OP_END] = {"end", ""},
    [OP_CHARACTER] = {"character", "c"},
    [OP_NUMBER] = {"number", "v"},
    [OP_OPTION] = {"option", ">"},

    [OP_CHOOSE] = {"choose", ""},
    [OP_WRITE] = {"write", "vvv"},
    [OP_SAY] = {"say", "Tv"},
    [OP_LOAD_PICTURE] = {"loadpicture", "Avvv"},
    [OP_LOAD_CHARACTER] = {"loadcharacter", "Avv"},
    [OP_LOAD_PORTRAIT] = {"loadportrait", "Av"},
    [OP_LOAD_ANIM] = {"loadanim", "Avvvv"},
    [OP_UNLOAD] = {"unload", "A"},
    [OP_LOAD_CLICK_MAP] = {"loadclickablemap", "Svv"},
    [OP_PLAY_SOUND] = {"playsound", "Nv"},
    [OP_STOP_SOUND] = {"stopsound", "N"},
    [OP_SAVE_GAME] = {"savegame", ""},
    [OP_LOAD_GAME] = {"loadgame", ""},
    [OP_QUIT] = {"quit", ""},
    [OP_GOTO] = {"goto", "ST"},
    [OP_WALK] = {"walk", "vv"},
    [OP_APPROACH] = {"approach", "T"},
    [OP_FACE] = {"face", "v"},
    [OP_WAIT] = {"wait", "v"},
    [OP_SHOW] = {"show", "Tv"},
    [OP_HIDE] = {"hide", "T"},
    [OP_TAKE] = {"take", "I"},
    [OP_DROP] = {"drop", "I"},
    [OP_POCKET] = {"pocket", "Tv"},
    [OP_CAPTION] = {"caption", "vvv"},
    [OP_START_TIMER] = {"starttimer", "Mv"},
    [OP_STOP_TIMER] = {"stoptimer", "M"},
};

const OpInfo *op_info(ScriptOp op)
{
    static const OpInfo character = {"", ""};
    if (op < OP_FIRST)
        return &character;
    return op < OP_COUNT ? &infos[op] : NULL;
}

bool instruction_read(Reader *code, Instruction *instruction)
{
    *instruction = (Instruction){.op = reader_u8(code)};
    const OpInfo *info = op_info(instruction->op);
    for (int place = 0; info && info->operands[place]; place++) {
        const char kind = info->operands[place];
        if (kind == OPERAND_VALUE)
            instruction->is_variable[place] = reader_u8(code) != 0;
        if (kind == OPERAND_ADDRESS || kind == OPERAND_AHEAD)
            instruction->address = reader_u32le(code);
        else
            instruction->operands[place] = reader_u16le(code);
    }
    return info && !code->overrun;
}
