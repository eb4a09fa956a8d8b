#!/bin/sh
# A scripted engine. Its arguments are assignments:
#   name      its answer to ABOUT; without one it gives none
#   points    it plays the first of these that is free
#   swap2_0, swap2_3, swap2_5    its answer to so many stones
#   opening   its answer to OPENING
#   form      how it writes a move, for printf
#   on_line, on_about, on_start, on_move, after_move, on_end    commands to run at those times
name='' points='' opening='' form='%s\n' on_line='' on_about='' on_start='' on_move='' after_move='' on_end=''
for assignment in "$@"; do
    export "${assignment?}"
done

move() {
    eval "$on_move"
    for point in $points; do
        case "$taken " in *" $point "*) continue ;; esac
        taken="$taken $point"
        printf "$form" "$point"
        break
    done
    eval "$after_move"
}

read_stones() {
    taken='' stones=0
    while IFS=, read -r x y _ && [ "$x" != DONE ]; do
        taken="$taken $x,$y" stones=$((stones + 1))
    done
}

while read -r command argument; do
    eval "$on_line"
    case $command in
        ABOUT) eval "$on_about" && [ -z "$name" ] || printf 'version="1", name="%s"\n' "$name" ;;
        START | RECTSTART) taken='' && eval "$on_start" && echo OK ;;
        BEGIN) move ;;
        TURN) taken="$taken $argument" && move ;;
        BOARD) read_stones && move ;;
        SWAP2BOARD) read_stones && eval "echo \"\$swap2_$stones\"" ;;
        OPENING) echo "$opening" ;;
        END) eval "$on_end" && exit ;;
    esac
done
