#include "render/board/faces.h"

struct look {
    enum ink ink;
    bool solid; /* dark on a block of its ink */
    char ascii;
    uint16_t glyph;
    uint16_t pair[3]; /* in place of the glyph, given colour and two columns */
};

/* clang-format off */
static const struct look things[THING_COUNT] = {
    [THING_PLAYER]       = {INK_PLAYER,   true,  '@', u'@', u""},
    [THING_WRAITH]       = {INK_WRAITH,   true,  'W', u'W', u"••"},
    [THING_CALM_WRAITH]  = {INK_CALM,     true,  'w', u'w', u"--"},
    [THING_WANDERER]     = {INK_WANDERER, true,  'w', u'w', u""},
    [THING_BULL]         = {INK_BULL,     true,  'b', u'b', u""},
    [THING_SHOOTER]      = {INK_SHOOTER,  true,  's', u's', u""},
    [THING_SNIPER]       = {INK_SNIPER,   true,  'n', u'n', u""},
    [THING_WARDEN]       = {INK_WARDEN,   true,  '&', u'Ω', u""},
    [THING_BOLT]         = {INK_SHOOTER,  false, '*', u'●', u""},
    [THING_GATE]         = {INK_GOLD,     true,  '>', u'∩', u"▗▖"},
    [THING_COIN]         = {INK_GOLD,     false, '$', u'$', u""},
    [THING_POTION]       = {INK_POTION,   false, '!', u'!', u""},
    [THING_SHUT_DOOR]    = {INK_WOOD,     false, 'H', u'╬', u"╬╬"},
    [THING_DOOR]         = {INK_GOLD,     true,  '>', u'∩', u"▗▖"},
    [THING_STAIRS]       = {INK_GOLD,     true,  '<', u'≡', u"≡≡"},
    [THING_CHEST]        = {INK_WOOD,     true,  'C', u'■', u"╒╕"},
    [THING_UPGRADE]      = {INK_KEY,      false, '/', u'▲', u""},
    [THING_RELIC]        = {INK_RELIC,    false, '"', u'◊', u""},
    [THING_URN]          = {INK_STEEL,     false, 'u', u'u', u"()"},
    [THING_LIT_URN]      = {INK_GOLD,     true,  'U', u'U', u"><"},
    [THING_SPIKES]       = {INK_STEEL,    false, '^', u'^', u"^^"},
};

static const struct {
    char ascii;
    uint16_t glyph;
} signs[SIGN_COUNT] = {
    [SIGN_COST]          = {'-', u'-'},
    [SIGN_CLAW]          = {'x', u'×'},
    [SIGN_RUSH_UP]       = {'|', u'↑'},
    [SIGN_RUSH_DOWN]     = {'|', u'↓'},
    [SIGN_RUSH_LEFT]     = {'=', u'←'},
    [SIGN_RUSH_RIGHT]    = {'=', u'→'},
    [SIGN_BOLT]          = {'\'', u'•'},
    [SIGN_LASER_UPRIGHT] = {'+', u'║'},
    [SIGN_LASER_LEVEL]   = {'+', u'═'},
    [SIGN_LASER_SLANTED] = {'+', u'+'},
    [SIGN_BURST]         = {'%', u'%'},
    [SIGN_SPIKES]        = {'^', u'^'},
    [SIGN_ARRIVAL]       = {'A', u'▼'},
    [SIGN_PILLAR]        = {'I', u'□'},
    [SIGN_TRAP]          = {'?', u'?'},
    [SIGN_HINT_UP]       = {'^', u'↑'},
    [SIGN_HINT_DOWN]     = {'v', u'↓'},
    [SIGN_HINT_LEFT]     = {'(', u'←'},
    [SIGN_HINT_RIGHT]    = {')', u'→'},
    [SIGN_LANDING]       = {'_', u'◘'},
    [SIGN_PATH]          = {',', u'°'},
};
/* clang-format on */

enum ink ink_of_thing(enum thing thing)
{
    return things[thing].ink;
}

uint16_t glyph_of_thing(const struct draw_context *context, enum thing thing)
{
    return glyph_or(context, things[thing].glyph, things[thing].ascii);
}

/* Consoles with few colours tend to have fonts without the double arrows. */
uint16_t glyph_of_bolt(const struct draw_context *context, struct point heading)
{
    static const uint16_t arrows[3][4] = {u"⇖⇑⇗", u"⇐●⇒", u"⇙⇓⇘"};

    if (!context_has_glyph(context, u'⇖') || context->tier < TIER_256)
        return glyph_of_thing(context, THING_BOLT);
    return arrows[heading.y + 1][heading.x + 1];
}

uint16_t glyph_of_number(uint32_t number)
{
    return number > 9 ? '+' : (uint16_t)('0' + number);
}

static bool is_due(const struct scene_tile *spot)
{
    return spot->damage > 0 && spot->turns == 1;
}

/* Whatever its kind, a blow with a turn to spare is a colon, and has no number. */
uint16_t glyph_of_sign(const struct draw_context *context, const struct scene_tile *spot)
{
    if (spot->damage > 0 && !is_due(spot))
        return ':';
    if (spot->sign == SIGN_COST && tile_is(spot, STATE_FATAL))
        return glyph_or(context, u'†', 'X');
    return glyph_or(context, signs[spot->sign].glyph, signs[spot->sign].ascii);
}

struct pen pen_of_sign(const struct draw_context *context, const struct scene_tile *spot)
{
    if (tile_is(spot, STATE_FATAL))
        return pen_bold(context, pen_block(context, INK_ON_FATAL, INK_FATAL));
    if (is_due(spot))
        return pen_bold(context, pen_of(context, INK_ON_DANGER, INK_DANGER));
    if (spot->sign > SIGN_TRAP)
        return pen_of(context, INK_ON_ADVICE, INK_ADVICE);
    return pen_of(context, INK_ON_WARNING, INK_WARNING);
}

static struct pen pen_of_thing(const struct draw_context *context, enum thing thing,
                               struct cell under)
{
    struct pen pen = pen_of(context, things[thing].ink, INK_DARK);

    /* Without colour, a crowd of blocks would hide the player's, and double a move's bytes. */
    if (context->tier == TIER_NONE && (thing == THING_WRAITH || thing == THING_CALM_WRAITH))
        return pen;
    if (things[thing].solid)
        return pen_block(context, INK_DARK, things[thing].ink);
    if (thing != THING_SHUT_DOOR)
        pen.background = under.background;
    return pen_bold(context, pen);
}

/* Consoles with few colours tend to have fonts without the quarter blocks. */
static bool can_show(const struct draw_context *context, const uint16_t *pair)
{
    return pair[0] != 0 && !context->ascii && context_has_glyph(context, pair[0]) &&
           context->tier >= (pair[0] == u'▗' ? TIER_256 : TIER_8);
}

static struct face face_of_thing(const struct draw_context *context, enum thing thing,
                                 struct cell under)
{
    const struct pen pen = pen_of_thing(context, thing, under);
    const uint16_t *pair = things[thing].pair;

    if (can_show(context, pair))
        return (struct face){cell_of(pen, pair[0]), cell_of(pen, pair[1])};
    return (struct face){cell_of(pen, glyph_of_thing(context, thing)), cell_of(pen, ' ')};
}

static struct cell single_cell(const struct draw_context *context, enum thing thing,
                               struct cell under)
{
    return cell_of(pen_of_thing(context, thing, under), glyph_of_thing(context, thing));
}

struct cell sign_cell(const struct draw_context *context, const struct scene_tile *spot)
{
    return cell_of(pen_of_sign(context, spot),
                   is_due(spot) ? glyph_of_number(spot->damage) : glyph_of_sign(context, spot));
}

/* A stunned enemy is no longer a solid block. */
static struct cell enemy_cell(const struct draw_context *context, const struct scene_tile *spot,
                              uint16_t glyph)
{
    const enum ink ink = things[spot->actor].ink;

    if (tile_is(spot, STATE_STUNNED))
        return cell_of(pen_bold(context, pen_of(context, ink, INK_DARK)), glyph);
    return cell_of(pen_block(context, INK_DARK, ink), glyph);
}

static struct cell enemy_letter(const struct draw_context *context, const struct scene_tile *spot,
                                uint16_t letter)
{
    struct cell cell = enemy_cell(context, spot, letter);

    if (tile_is(spot, STATE_ELITE)) {
        cell.glyph = (uint16_t)(letter - 'a' + 'A');
        cell.attributes |= ATTRIBUTE_UNDERLINE;
    }
    return cell;
}

/* HP is left to the margin when it would take two digits, or a state needs its cell. */
static struct face face_of_enemy(const struct draw_context *context, const struct scene_tile *spot)
{
    const bool stunned = tile_is(spot, STATE_STUNNED);
    const uint16_t letter = glyph_of_thing(context, spot->actor);
    const uint16_t health = spot->hp > 9 ? letter : glyph_of_number(spot->hp);
    const uint16_t second = stunned ? 'z' : health;
    struct face face = {enemy_letter(context, spot, letter), enemy_cell(context, spot, second)};

    if (tile_is(spot, STATE_REGROWING)) {
        const struct pen pen = pen_bold(context, pen_of(context, INK_GOOD, INK_DARK));

        face.right = cell_of(pen_with(pen, ATTRIBUTE_UNDERLINE),
                             context->tier == TIER_NONE && !stunned ? '+' : second);
    } else if (tile_is(spot, STATE_ELITE)) {
        face.right = cell_of(pen_block(context, INK_DARK, INK_GOLD), second);
    }
    return face;
}

static struct cell beside_player(const struct draw_context *context, const struct scene_tile *spot,
                                 struct cell plain)
{
    if (spot->damage > 0)
        return sign_cell(context, spot);
    if (tile_is(spot, STATE_LAST_HEART))
        return cell_of(pen_block(context, INK_ON_FATAL, INK_FATAL), glyph_or(context, u'♥', '*'));
    if (tile_is(spot, STATE_CHARGED))
        return cell_of(pen_block(context, INK_DARK, INK_GOLD), glyph_or(context, u'≈', '~'));
    return plain;
}

/* An item beside whoever stands on it: dark on its own colour, so that it is not overlooked. */
static struct cell underfoot(const struct draw_context *context, enum thing item)
{
    return cell_of(pen_block(context, INK_DARK, things[item].ink), glyph_of_thing(context, item));
}

static struct face face_of_wraith(const struct draw_context *context, const struct scene_tile *spot,
                                  struct face face)
{
    if (spot->actor == THING_CALM_WRAITH && face.right.glyph == ' ') {
        face.left.glyph = 'W';
        face.right.glyph = 'z';
    }
    if (spot->item != THING_NONE)
        face.right = underfoot(context, spot->item);
    if (spot->sign == SIGN_NONE)
        return face;
    if (spot->item != THING_NONE)
        face.left =
            cell_of(pen_block(context, INK_DARK, things[spot->actor].ink), face.right.glyph);
    face.right = sign_cell(context, spot);
    return face;
}

/* Nobody can stand on an urn, and a letter with a number would be read as an enemy. */
static struct face face_of_marked_urn(const struct draw_context *context,
                                      const struct scene_tile *spot)
{
    const struct pen pen = pen_of_sign(context, spot);
    const uint16_t *pair = things[THING_URN].pair;

    if (can_show(context, pair))
        return (struct face){cell_of(pen, pair[0]), cell_of(pen, pair[1])};
    return (struct face){cell_of(pen, glyph_of_thing(context, THING_URN)),
                         cell_of(pen, glyph_of_sign(context, spot))};
}

/* An item or a bolt. A warning colours the whole tile, or it might be taken for the next one's. */
static struct face face_of_object(const struct draw_context *context, const struct scene_tile *spot,
                                  enum thing thing, struct face bare)
{
    struct cell single = single_cell(context, thing, bare.left);

    if (thing == THING_BOLT)
        single.glyph = glyph_of_bolt(context, spot->heading);
    if (spot->ground == GROUND_GAP)
        return (struct face){single, bare.right};
    if (spot->damage > 0 && thing == THING_URN)
        return face_of_marked_urn(context, spot);
    if (spot->damage > 0 && !things[thing].solid)
        return (struct face){cell_of(pen_of_sign(context, spot), single.glyph),
                             sign_cell(context, spot)};
    if (spot->sign != SIGN_NONE)
        return (struct face){single, sign_cell(context, spot)};
    if (spot->prize != THING_NONE)
        return (struct face){
            single,
            single_cell(context, spot->prize, cell_of(pen_of(context, INK_DARK, INK_DARK), ' '))};
    if (spot->number > 0)
        return (struct face){single, cell_of(pen_of_thing(context, thing, bare.left),
                                             glyph_of_number(spot->number))};
    return thing == THING_BOLT ? (struct face){single, bare.right}
                               : face_of_thing(context, thing, bare.left);
}

static struct face face_of_actor(const struct draw_context *context, const struct scene_tile *spot,
                                 struct face bare)
{
    struct face face = face_of_thing(context, spot->actor, bare.left);

    if (spot->hp > 0)
        return face_of_enemy(context, spot);
    if (spot->actor == THING_BOLT)
        return face_of_object(context, spot, THING_BOLT, bare);
    if (spot->actor != THING_PLAYER)
        return face_of_wraith(context, spot, face);
    face.right = beside_player(
        context, spot, spot->item != THING_NONE ? underfoot(context, spot->item) : face.right);
    return face;
}

/* A mark that crosses a gap keeps the gap's glyph, since nobody can stand there. */
static struct face face_of_sign(const struct draw_context *context, const struct scene_tile *spot,
                                struct face bare)
{
    const struct pen pen = pen_of_sign(context, spot);

    if (spot->ground == GROUND_GAP)
        return (struct face){bare.left, cell_of(pen, glyph_of_sign(context, spot))};
    return (struct face){cell_of(pen, glyph_of_sign(context, spot)),
                         spot->damage > 0 ? sign_cell(context, spot) : cell_of(pen, ' ')};
}

static struct cell with_passing_states(const struct draw_context *context,
                                       const struct scene_tile *spot, struct cell cell)
{
    const bool occupied = spot->actor != THING_NONE;

    if (tile_is(spot, STATE_LOOKED_AT)) {
        cell = cell_of(pen_of(context, INK_DARK, INK_WHITE), cell.glyph);
        cell.attributes =
            ATTRIBUTE_UNDERLINE | (context->tier == TIER_NONE ? ATTRIBUTE_REVERSE : 0);
    } else if (occupied && tile_is(spot, STATE_FLASHING)) {
        cell = cell_of(pen_block(context, INK_DARK, INK_WHITE), cell.glyph);
    } else if (!occupied && spot->streak != 0 && spot->sign == SIGN_NONE) {
        cell.foreground = pen_of(context, spot->streak, INK_DARK).foreground;
        cell.glyph = glyph_or(context, u'▒', '*');
    }
    return cell;
}

struct face face_of_spot(const struct draw_context *context, const struct scene_tile *spot,
                         struct face bare)
{
    struct face face = bare;

    if (spot->actor != THING_NONE)
        face = face_of_actor(context, spot, bare);
    else if (spot->item != THING_NONE)
        face = face_of_object(context, spot, spot->item, bare);
    else if (spot->sign != SIGN_NONE)
        face = face_of_sign(context, spot, bare);
    return (struct face){with_passing_states(context, spot, face.left),
                         with_passing_states(context, spot, face.right)};
}

/* With one cell, a block says who stands there, and its glyph says what else there is to know. */
static struct cell narrow_actor(const struct draw_context *context, const struct scene_tile *spot,
                                struct cell under)
{
    const struct cell plain = single_cell(context, spot->actor, under);
    const struct pen block = pen_block(context, INK_DARK, things[spot->actor].ink);

    if (spot->hp > 0)
        return enemy_letter(context, spot, tile_is(spot, STATE_STUNNED) ? 'z' : plain.glyph);
    if (spot->actor == THING_PLAYER && is_due(spot))
        return cell_of(pen_with(pen_of_sign(context, spot), ATTRIBUTE_UNDERLINE), '@');
    if (spot->actor == THING_PLAYER)
        return tile_is(spot, STATE_LAST_HEART)
                   ? cell_of(
                         pen_with(pen_block(context, INK_ON_FATAL, INK_FATAL), ATTRIBUTE_UNDERLINE),
                         '@')
                   : plain;
    if (!things[spot->actor].solid && is_due(spot))
        return cell_of(pen_of_sign(context, spot), plain.glyph);
    if (things[spot->actor].solid && spot->sign != SIGN_NONE && spot->sign != SIGN_PATH)
        return cell_of(pen_with(block, ATTRIBUTE_UNDERLINE), sign_cell(context, spot).glyph);
    if (things[spot->actor].solid && spot->item != THING_NONE)
        return cell_of(pen_with(block, ATTRIBUTE_UNDERLINE), glyph_of_thing(context, spot->item));
    return plain;
}

struct cell narrow_face_of_spot(const struct draw_context *context, const struct scene_tile *spot,
                                struct face bare)
{
    const bool walkable =
        spot->ground == GROUND_FLOOR && spot->item != THING_URN && spot->item != THING_LIT_URN;
    const bool has_sign =
        spot->sign != SIGN_NONE && (spot->sign != SIGN_PATH || spot->item == THING_NONE);
    struct cell cell = bare.left;

    if (spot->actor != THING_NONE)
        cell = narrow_actor(context, spot, bare.left);
    else if (has_sign && walkable)
        cell = sign_cell(context, spot);
    else if (spot->item != THING_NONE)
        cell = single_cell(context, spot->item, bare.left);
    return with_passing_states(context, spot, cell);
}
