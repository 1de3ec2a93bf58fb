# Completes "fio" as "fio-rpg", unless it is the disk tester of that name.
if [[ $(type -P fio) -ef $(type -P fio-rpg) ]]; then
	_fio_rpg_alias() {
		declare -F __start_fio-rpg >/dev/null || source <(fio-rpg completion bash)
		__start_fio-rpg "$@"
	}
	complete -o default -F _fio_rpg_alias fio
fi
