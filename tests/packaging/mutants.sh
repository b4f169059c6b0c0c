#!/bin/sh
# Breaks one rule at a time, and demands that a test of the engine notices. The frozen hashes are
# left out, since they would notice anything. Run it with "make check-mutants".
# shellcheck source=building.sh
. "$SOURCE_DIR/tests/packaging/building.sh"

tree=$scratch/source

# Prints the first test that fails, if any does.
first_failure() {
    for source in "$@"; do
        build -C "$tree" "${source%.c}" >&2 || exit
        timeout 300 "$tree/${source%.c}" >results 2>&1 && continue
        grep -m 1 '^not ok' results || fail "${source%.c} hung or crashed"
        return
    done
}

prepare() {
    [ ! -f "$scratch/prepared" ] || return 0
    unpack "$tree"
    (cd "$tree" && ./configure -q --without-curses CFLAGS=-O1 && build)
    # shellcheck disable=SC2046 # the names are single words
    assert_none 'with no rule broken' first_failure $(cd "$tree" && find tests/engine -name 'test_*.c')
    : >"$scratch/prepared"
}

# breaks FILE RIGHT WRONG, where FILE is under src/engine and holds RIGHT once.
breaks() {
    prepare
    file=$tree/src/engine/$1
    [ "$(grep -cF -e "$2" "$file")" -eq 1 ] || fail "$1 no longer holds \"$2\" just once"
    cp "$file" original
    trap 'cp original "$file"' EXIT
    RIGHT=$2 WRONG=$3 awk '(at = index($0, ENVIRON["RIGHT"])) {
        $0 = substr($0, 1, at - 1) ENVIRON["WRONG"] substr($0, at + length(ENVIRON["RIGHT"]))
    } 1' original >"$file"
    case $1 in
    tower/*) sources=$(cd "$tree" && ls -r tests/engine/tower/test_*.c) ;;
    crypt/*) sources=$(cd "$tree" && ls -r tests/engine/crypt/test_*.c) ;;
    *) sources=$(cd "$tree" && find tests/engine -name 'test_*.c') ;;
    esac
    # shellcheck disable=SC2086 # the names are single words
    catcher=$(first_failure $sources)
    [ -n "$catcher" ] || fail "no test noticed \"$3\" in $1"
}

a_tie_goes_vertical() { breaks crypt/wraith.h 'abs(dx) >= abs(dy)' 'abs(dx) > abs(dy)'; }
wraiths_chase_from_too_far() { breaks crypt/rules.c '.chase_distance = 9' '.chase_distance = 10'; }
wraiths_wander_too_often() { breaks crypt/rules.c '.wander_percent = 35' '.wander_percent = 45'; }
wraiths_start_too_near() { breaks crypt/rules.c '.wraith_clearance = 4' '.wraith_clearance = 3'; }
the_proof_gets_a_ninth_turn() { breaks crypt/rules.c "_turns = 8, \\" "_turns = 9, \\"; }
potions_never_run_out() { breaks crypt/rules.c '_percent_fall = 2' '_percent_fall = 0'; }
floor_two_has_any_corner() { breaks crypt/deal.c 'crypt->floor == 2 ? 0' 'crypt->floor == 0 ? 0'; }
potions_overheal() { breaks crypt/step.c 'crypt->hp < crypt->max_hp' '1'; }
wraiths_claw_the_dead() { breaks crypt/step.c 'crypt->status == STATUS_DEAD' 'false'; }
wraiths_share_a_tile() { breaks crypt/wraith.h 'tile_set_remove(&crypt->vacant, to);' ''; }
the_search_forgets_kinds() { breaks crypt/search.c 'kind != WRAITH_COMMON' 'kind > UINT8_MAX / 2'; }
the_search_forgets_terrain() { breaks crypt/search.c 'crypt->terrain_tiles[i].state' '0'; }
waits_never_cost_more() { breaks crypt/step.c 'crypt->waits++;' ''; }
a_shrine_is_free() { breaks crypt/step.c 'crypt->gold -= event.amount;' ''; }
a_laggard_never_rests() { breaks crypt/wraiths/laggard.c 'wraith->state = !wraith->state;' ''; }
a_gaze_passes_through_walls() {
    breaks crypt/wraiths/gazer.c ' && distance <= gazer_reach(crypt, wraith)' ''
}
a_mimic_copies_upright_steps() {
    breaks crypt/wraiths/mimic.c 'turn->from.y - crypt->player.y' 'crypt->player.y - turn->from.y'
}
a_leaper_leaps_from_two_away() {
    breaks crypt/wraiths/leaper.c '> LEAP_BEYOND' '>= LEAP_BEYOND'
}
a_hatchling_acts_at_once() { breaks crypt/wraiths/brood.c '    else' '   '; }
a_thief_never_gives_up() {
    breaks crypt/wraiths/thief.c 'wraith->state |= HUNTING;' 'wraith->state |= 0;'
}
a_crack_falls_under_the_player() {
    breaks crypt/terrains/cracks.c ' && !point_equal(crypt->player, turn->from)' ''
}
cracks_cut_off_the_gate() {
    breaks crypt/terrains/cracks.c '.fits = fits,' '.fits = 0 ? fits : 0,'
}
a_stone_rises_under_the_player() {
    breaks crypt/terrains/stones.c '!point_equal(tile->at, crypt->player)' 'true'
}
a_debut_has_company() { breaks crypt/cast.c 'depth % rules->debut_period == 0' 'false'; }
the_search_forgets_stolen_gold() { breaks crypt/search.c '->takes_gold' '->is_fixed'; }

a_tie_goes_vertical_in_the_tower() { breaks grid.h 'abs(dx) >= abs(dy)' 'abs(dx) > abs(dy)'; }
the_dash_has_no_cooldown() { breaks tower/player.c 'return REFUSAL_DASH_NOT_READY;' ';'; }
a_kill_leaves_the_dash_unready() { breaks tower/player.c 'build_ready_dash(turn);' ''; }
a_step_keeps_the_charge() { breaks tower/player.c 'KEEPS_CHARGE] == 0' 'KEEPS_CHARGE] == 9'; }
a_slam_cancels_nothing() { breaks tower/player.c 'combat_cancel(turn, enemy);' ''; }
nobody_falls_in_a_gap() { breaks tower/combat.c 'tile_set_has(&tower->gaps, to)' 'false'; }
the_warden_can_be_stunned() { breaks tower/combat.c 'braced || class->steadfast' 'braced'; }
bolts_outrun_their_marks() { breaks tower/bolts.c 'flown + turn->' 'flown + 1 + turn->'; }
enemies_regrow_everywhere() { breaks tower/tower.c 'tower_has_regrowth(tower, &tower->plan) &&' ''; }
the_last_turn_earns_no_bonus() { breaks tower/step.c 'room_turn > tower_' 'room_turn >= tower_'; }
the_last_upgrade_is_not_hashed() { breaks tower/mode.c 'rules->upgrade_count' 'UPGRADES_MAX - 1'; }
a_boss_has_one_phase() { breaks tower/boss.c 'BOSS_PHASES - 1' '0'; }
a_large_enemy_hits_itself() { breaks tower/marks.c 'id == mark->id' 'false'; }
a_mark_stays_behind() { breaks tower/combat.c 'enemy->target = point_add' '(void)point_add'; }
a_shield_covers_every_side() { breaks tower/enemies/knight.c 'facing)) == 0' 'facing)) < 9'; }
the_fallen_are_finished_from_afar() { breaks tower/fates.c 'enemy)) > 1' 'enemy)) > 9'; }
a_link_runs_through_the_player() { breaks tower/enemies/acolyte.c 'point_equal(at, tower->player)' '0'; }
the_mason_cuts_floor_off() { breaks tower/enemies/mason.c 'sizeof rest) == 0' '0) == 0'; }
waiting_is_safe_in_the_end() { breaks tower/step.c 'grow_spikes(turn);' ''; }
the_tool_is_always_ready() { breaks tower/tools.c 'tower->traits[TRAIT_TOOL_KILLS]' '0'; }
a_failed_objective_pays() { breaks tower/objectives.c '&& !met' '&& false'; }
useless_relics_are_offered() { breaks tower/dealer/stock.c 'vet(tower, offers, count);' ';'; }
goods_are_free() { breaks tower/items.c 'tower->gold -= good->price;' ''; }

run_tests \
    a_tie_goes_vertical \
    wraiths_chase_from_too_far \
    wraiths_wander_too_often \
    wraiths_start_too_near \
    the_proof_gets_a_ninth_turn \
    potions_never_run_out \
    floor_two_has_any_corner \
    potions_overheal \
    wraiths_claw_the_dead \
    wraiths_share_a_tile \
    the_search_forgets_kinds \
    the_search_forgets_terrain \
    waits_never_cost_more \
    a_shrine_is_free \
    a_laggard_never_rests \
    a_gaze_passes_through_walls \
    a_mimic_copies_upright_steps \
    a_leaper_leaps_from_two_away \
    a_hatchling_acts_at_once \
    a_thief_never_gives_up \
    a_crack_falls_under_the_player \
    cracks_cut_off_the_gate \
    a_stone_rises_under_the_player \
    a_debut_has_company \
    the_search_forgets_stolen_gold \
    a_tie_goes_vertical_in_the_tower \
    the_dash_has_no_cooldown \
    a_kill_leaves_the_dash_unready \
    a_step_keeps_the_charge \
    a_slam_cancels_nothing \
    nobody_falls_in_a_gap \
    the_warden_can_be_stunned \
    bolts_outrun_their_marks \
    enemies_regrow_everywhere \
    the_last_turn_earns_no_bonus \
    the_last_upgrade_is_not_hashed \
    a_boss_has_one_phase \
    a_large_enemy_hits_itself \
    a_mark_stays_behind \
    a_shield_covers_every_side \
    the_fallen_are_finished_from_afar \
    a_link_runs_through_the_player \
    the_mason_cuts_floor_off \
    waiting_is_safe_in_the_end \
    the_tool_is_always_ready \
    a_failed_objective_pays \
    useless_relics_are_offered \
    goods_are_free
