# Reads command lines, and prints each with every word that zsh offers at its end. Completion works
# only in the line editor, so a second zsh runs on a pty and notes what is handed to compadd.
set -eu
zmodload zsh/zpty

cat >setup.zsh <<'END'
fpath=($SOURCE_DIR/src/cmd/completions $fpath)
autoload compinit && compinit -u -D
zstyle ':completion:*' completer _complete
unsetopt auto_list
compadd() {
    local -a matches
    local match
    (( ${@[(I)-[OAD]]} )) || builtin compadd -O matches "$@"
    for match in $matches; print -r -- "$asked|${match%=}" >>offers
    builtin compadd "$@"
}
ask() {
    asked=$BUFFER
    zle complete-word
    BUFFER='print ANSWER$((1))'
    zle accept-line
}
zle -N ask
bindkey -e '^I' ask
END

: >offers
zpty editor TERM=vt100 zsh -f -i
zpty -w editor 'source ./setup.zsh; print READY$((1))'
zpty -r editor seen '*READY1*'
while IFS= read -r line; do
    zpty -w -n editor "$line"$'\t'
    zpty -r editor seen '*ANSWER1*'
done
zpty -d editor
cat offers
