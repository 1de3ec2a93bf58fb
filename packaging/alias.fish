# Completes "fio" as "fio-rpg", unless it is the disk tester of that name.
if set -l found (command -s fio); and string match -q '*/fio-rpg' (builtin realpath $found)
    complete -c fio -w fio-rpg
end
