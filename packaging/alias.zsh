#compdef fio
# Completes "fio" as "fio-rpg", unless it is the disk tester of that name.
if [[ $commands[fio] -ef $commands[fio-rpg] ]]; then
	_fio-rpg "$@"
else
	_default "$@"
fi
