# shellcheck shell=bash
# Commands and options are read from --help, so that the two cannot differ.

_gimlet() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3 help words word
    COMPREPLY=()
    # GCC's flags follow "--".
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word != -- ]] || return 0
    done
    help=$("$program" --help 2>/dev/null) || return 0

    # What the previous word takes, as --help names it.
    case $(awk -F '  +' -v option="$previous " 'option ~ /^--/ && index($2, option) == 1 { print $2 }' <<<"$help") in
    *compiler\ *) words=$("$program" toolchains 2>/dev/null | awk '{ print $1 }') ;;
    # The help lists their values after a colon.
    --pane\ * | --form\ *) words=$(awk -F ': ' -v option="$previous " 'index($0, option) == 3 { print $2 }' <<<"$help" | tr -d ,) ;;
    *\ FILE* | *\ CMD) return 0 ;;
    ?*)
        compopt +o default 2>/dev/null
        return 0
        ;;
    *)
        if [[ $current == -* ]]; then
            words=$(awk '/^  --/ { print $1 }' <<<"$help")
        elif ((COMP_CWORD == 1)); then
            words=$(awk '/^$/ { listing = 0 } listing { print $1 } /^Commands:/ { listing = 1 }' <<<"$help")
            # A file can stand here too, and bash offers none once a command matches.
            compopt -o filenames 2>/dev/null
            mapfile -t COMPREPLY < <(compgen -f -- "$current")
        fi
        ;;
    esac
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "${words:-}" -- "$current")
}

complete -o default -F _gimlet gimlet
