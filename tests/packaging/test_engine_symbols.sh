#!/bin/sh
# The compiled engine is pure: no input or output, clock, floating point or mutable global.
# shellcheck source=tap.sh
. "$SOURCE_DIR/tests/packaging/tap.sh"

engine=$BUILD_DIR/src/engine/.libs/libengine.a

pure_calls='_*(mem(chr|cmp|cpy|move|set)|bcmp|str(chr|cmp|cspn|len|ncmp|spn|str))(_chk)?'
pure_calls="$pure_calls|(__isoc23_)?strtoul|l?abs|calloc|malloc|free|__assert_fail"
compiler_calls='_GLOBAL_OFFSET_TABLE_|__stack_chk_.*|__(u?(div|mod|divmod)|popcount|c[lt]z)[sdt]i[234]'
instruments='_*(asan|odr_asan|ubsan|sanitizer|gcov|llvm_gcov).*'
x86_floats='v?(add|sub|mul|div|sqrt|u?comi)[sp][sd]|v?cvt[a-z0-9]*|fi?(ld|st|add|sub|mul|div)[a-z]*'
arm_floats='[su]cvtf|fcvt[a-z]*|fcmpe?|fmadd'

impure_calls() {
    nm -P -g "$1" >symbols
    awk '$2 == "U" { used[$1] } NF > 1 && $2 != "U" { defined[$1] }
        END { for (name in used) if (!(name in defined)) print name }' symbols |
        matching -vxE "$pure_calls|$compiler_calls|$instruments"
}

# A constant table that holds pointers is in .data.rel.ro, which is read-only once loaded.
mutable_globals() {
    nm -f sysv "$1" >symbols
    awk -F ' *[|] *' '$4 ~ /OBJECT|TLS/ && $7 ~ /^(\.[st]?(data|bss)|\*COM)/ &&
        $7 !~ /^\.data\.rel\.ro/ { print $1 }' symbols | matching -vxE "$instruments"
}

floating_point() {
    objdump -d --no-show-raw-insn "$1" >code
    awk '$1 ~ /:$/ { print $2 }' code | sort -u | matching -xE "$x86_floats|$arm_floats"
}

the_engine_calls_only_pure_functions() {
    skip_without nm
    assert_none 'the engine calls' impure_calls "$engine"
    assert_has symbols game_step
}

the_engine_has_no_mutable_global() {
    skip_without nm
    assert_none 'these can change' mutable_globals "$engine"
}

the_engine_has_no_floating_point() {
    skip_without objdump
    assert_none 'the engine uses' floating_point "$engine"
}

an_impure_engine_would_be_caught() {
    skip_without nm objdump
    cat >impure.c <<'END'
#include <stdio.h>
int impure(int chance) { static int calls; return getchar() + (int)(chance * 0.35) + calls++; }
END
    $BUILD_CC -c impure.c
    { impure_calls impure.o && mutable_globals impure.o; } >found
    assert_has found getchar
    assert_has found calls
    [ -n "$(floating_point impure.o)$(impure_calls impure.o | matching df)" ]
}

run_tests \
    the_engine_calls_only_pure_functions \
    the_engine_has_no_mutable_global \
    the_engine_has_no_floating_point \
    an_impure_engine_would_be_caught
