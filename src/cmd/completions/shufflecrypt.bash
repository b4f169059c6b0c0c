# Completion for shufflecrypt, shufflecrypt-sim and shufflecrypt-host in bash.
# shellcheck shell=bash

# _shufflecrypt_options COMMAND [SUBCOMMAND]: an option that takes a value ends in '='.
_shufflecrypt_options() {
    local game='--mode= --seed= --rules='
    local limits='--players= --address-connections= --address-keys= --idle= --memory=
        --player-disk= --total-disk= --guest-disk= --guests-kept='

    echo --help --version
    case $1:$2 in
    shufflecrypt:*) echo "$game --kit= --rung= --daily --new --replay= --watch --scores --dump
        --export --share --cast --day= --run= --json --review --learn --puzzles --puzzle= --plain --ascii --set=" ;;
    *-sim:play) echo "$game --kit= --rung= --record= --json" ;;
    *-sim:map) echo "$game --kit= --rung= --floor= --room= --door= --json" ;;
    *-sim:solve) echo "$game --kit= --rung= --floors= --json" ;;
    *-sim:verify | *-sim:review) echo --json ;;
    *-sim:puzzles) echo "$game --seeds= --bots --serve= --json" ;;
    *-sim:audit) echo "$game --seeds= --rung= --floors= --tally --add --jobs= --json" ;;
    *-sim:balance) echo "$game --seeds= --kit= --rung= --bot= --turns= --ban= --family= --focus=
        --force= --withhold= --set= --versus= --numbers --study= --jobs= --json" ;;
    *-sim:bench) echo "$game --seeds= --json" ;;
    *-host:try) echo "--dir= --port= $limits" ;;
    *-host:config) echo "--dir= --port= --listen= --account= --hostname= $limits" ;;
    *-host:session) echo "--dir= --login= $limits" ;;
    *-host:?*) echo --dir= ;;
    esac
}

# _shufflecrypt_values COMMAND WHAT: the words for an option, a setting or a subcommand's operand.
_shufflecrypt_values() {
    case $1:$2 in
    shufflecrypt:) echo crypt tower daily ;;
    *-sim:) echo play map solve verify review puzzles audit balance bench ;;
    *-host:) echo try config session status dismiss entries strike bar unbar ;;
    *-host:config) echo sshd pam unit ;;
    *:--mode) echo crypt tower ;;
    *:--kit) echo pilgrim duelist runner breaker ;;
    *:--rung) echo {0..5} ;;
    *:--bot) echo novice regular careful expert ;;
    *:--ban) echo dash light-attack slam wait ;;
    *:--family) echo dash lunge slam ;;
    *:--focus) echo keep nearest switch ;;
    *:--study) echo bots verbs focus families kits ladder relics withheld depth daily bands gold kinds debuts all ;;
    shufflecrypt:--set) echo {theme,colours,tiles,ascii,reduced_motion,plain,tips}= \
        {repeat_guard,mouse,touch,gentle,show_traps,hints,undo,extra_hearts,unlock_all}= ;;
    shufflecrypt:--set=theme) echo default high-contrast colour-blind ;;
    shufflecrypt:--set=colours) echo auto 24-bit 256 16 8 none ;;
    shufflecrypt:--set=tiles) echo auto 1x1 2x1 3x1.5 4x2 5x2.5 6x3 ;;
    shufflecrypt:--set=touch) echo auto on off ;;
    shufflecrypt:--set=extra_hearts) echo {0..5} ;;
    shufflecrypt:--set=key_*) ;;
    shufflecrypt:--set=*) echo on off ;;
    esac
}

# _shufflecrypt_offer WORDS TYPED
_shufflecrypt_offer() {
    local word
    for word in $1; do
        [[ $word != "$2"* ]] || COMPREPLY+=("$word")
    done
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
}

_shufflecrypt() {
    local command=${1##*/} line=${COMP_LINE:0:COMP_POINT} words subcommand='' options what
    read -ra words <<<"$line"
    [[ $line != *[[:space:]] ]] || words+=('')
    local typed=${words[${#words[@]} - 1]} previous=${words[${#words[@]} - 2]}

    [[ $command != *-sim && $command != *-host ]] || ((${#words[@]} < 3)) || subcommand=${words[1]}
    options=$(_shufflecrypt_options "$command" "$subcommand")
    COMPREPLY=()

    # Readline replaces only what follows the last '='.
    [[ $options != *[[:space:]]"$previous="* ]] || typed=$previous=$typed
    case $typed in
    -*=*) what=${typed%=*} typed=${typed##*=} ;;
    -*) _shufflecrypt_offer "${options//=/}" "$typed"; return ;;
    *) what=$subcommand ;;
    esac
    case $what in
    --replay | --record | verify | review) compopt -o default 2>/dev/null ;;
    --dir | balance) compopt -o dirnames 2>/dev/null ;;
    *) _shufflecrypt_offer "$(_shufflecrypt_values "$command" "$what")" "$typed" ;;
    esac
}

complete -F _shufflecrypt shufflecrypt shufflecrypt-sim shufflecrypt-host
