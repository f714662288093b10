# shellcheck shell=bash
# Completion for gravtool. Every word comes from the program itself.
_gravtool() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words
    if ((COMP_CWORD == 1)); then
        words=$("$1" --help | awk '/^  [a-z]/ { print $1 }')
    elif [[ $before == --format || $before == --input-format ]]; then
        words=$("$1" formats | awk '{ print $1 }')
    elif [[ $word == -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE '^ +--[a-z0-9-]+')
    else
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -n "s/^ *${before//[^a-z0-9-]/}=\([^ ]*|[^ ]*\).*/\1/p" | tr '|' ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _gravtool gravtool
