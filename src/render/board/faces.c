#include "render/board/faces.h"

struct pen pen_on_dark(const struct draw_context *context, uint32_t colour)
{
    if (context->tier == TIER_NONE)
        return (struct pen){0};
    return (struct pen){colour, colour_of(context, INK_DARK), 0};
}

/* Dark writing on the look's colour. */
static struct pen block_pen(const struct draw_context *context, const struct look *look)
{
    if (context->tier == TIER_NONE)
        return (struct pen){.attributes = ATTRIBUTE_REVERSE};
    return (struct pen){colour_of(context, INK_DARK), colour_of_look(context, look), 0};
}

uint16_t glyph_of_look(const struct draw_context *context, const struct look *look)
{
    return glyph_or(context, look->glyph, look->ascii);
}

/* Consoles with few colours tend to have fonts without the double arrows. */
uint16_t glyph_of_missile(const struct draw_context *context, const struct look *look,
                          struct point heading)
{
    static const uint16_t arrows[3][4] = {u"⇖⇑⇗", u"⇐●⇒", u"⇙⇓⇘"};

    if (!context_has_glyph(context, u'⇖') || context->tier < TIER_256)
        return glyph_of_look(context, look);
    return arrows[heading.y + 1][heading.x + 1];
}

uint16_t glyph_of_number(uint32_t number)
{
    return number > 9 ? '!' : (uint16_t)('0' + number);
}

static bool is_due(const struct scene_tile *tile)
{
    return tile->damage > 0 && tile->turns == 1;
}

/* The turns until a later blow. They are raised, so that they do not read as damage. */
static uint16_t glyph_of_turns(const struct draw_context *context, uint8_t turns)
{
    static const uint16_t raised[] = u"⁰¹²³⁴⁵⁶⁷⁸⁹";

    return turns > 9 ? ':' : glyph_or(context, raised[turns], (char)('0' + turns));
}

static uint16_t glyph_of_sign(const struct draw_context *context, const struct scene_tile *tile)
{
    if (tile_is(tile, STATE_FATAL))
        return 'X';
    if (tile->damage > 0 && tile->turns > 1 && !context_has_glyph(context, u'²'))
        return ':';
    return glyph_of_look(context, &sign_looks[tile->sign]);
}

struct pen pen_of_sign(const struct draw_context *context, const struct scene_tile *tile)
{
    if (tile_is(tile, STATE_FATAL))
        return pen_bold(context, pen_block(context, INK_ON_FATAL, INK_FATAL));
    if (tile->sign == SIGN_COST)
        return pen_bold(context, pen_of(context, INK_ON_DANGER, INK_DANGER));
    if (tile->sign == SIGN_SAFE)
        return pen_bold(context, pen_of(context, INK_ON_SAFE, INK_SAFE));
    if (is_due(tile) && context->tier == TIER_NONE)
        return (struct pen){.attributes = ATTRIBUTE_UNDERLINE};
    if (is_due(tile))
        return pen_of(context, INK_ON_MARK, INK_MARK);
    if (tile->sign > SIGN_TRAP)
        return pen_of(context, INK_ON_ADVICE, INK_ADVICE);
    return pen_of(context, INK_ON_WARNING, INK_WARNING);
}

static struct pen pen_of_look(const struct draw_context *context, const struct look *look,
                              struct cell under)
{
    struct pen pen = pen_on_dark(context, colour_of_look(context, look));

    if (look->style == STYLE_CROWD && context->tier == TIER_NONE)
        return pen;
    if (look_is_block(look))
        return block_pen(context, look);
    if (look->style == STYLE_GLYPH)
        pen.background = under.background;
    return pen_bold(context, pen);
}

/* Consoles with few colours tend to have fonts without the quarter blocks. */
static bool can_show(const struct draw_context *context, const uint16_t *pair)
{
    return pair[0] != 0 && !context->ascii && context_has_glyph(context, pair[0]) &&
           context->tier >= (pair[0] == u'▗' ? TIER_256 : TIER_8);
}

static struct face face_of_look(const struct draw_context *context, const struct look *look,
                                struct cell under)
{
    const struct pen pen = pen_of_look(context, look, under);
    const uint16_t *pair = look->pair;

    if (can_show(context, pair))
        return (struct face){cell_of(pen, pair[0]), cell_of(pen, pair[1])};
    return (struct face){cell_of(pen, glyph_of_look(context, look)), cell_of(pen, ' ')};
}

static struct cell single_cell(const struct draw_context *context, const struct look *look,
                               struct cell under)
{
    return cell_of(pen_of_look(context, look, under), glyph_of_look(context, look));
}

struct cell sign_cell(const struct draw_context *context, const struct scene_tile *tile)
{
    const struct pen pen = pen_of_sign(context, tile);

    if (tile->sign == SIGN_COST && !tile_is(tile, STATE_FATAL))
        return cell_of(pen, glyph_of_number(tile->damage));
    if (!sign_is_verdict(tile) && tile->turns > 1 && context_has_glyph(context, u'²'))
        return cell_of(pen, glyph_of_turns(context, tile->turns));
    return cell_of(pen, glyph_of_sign(context, tile));
}

struct face face_of_sign(const struct draw_context *context, const struct scene_tile *tile)
{
    const struct pen pen = pen_of_sign(context, tile);
    const uint16_t *pair = sign_looks[tile->sign].pair;
    struct face face = {cell_of(pen, glyph_of_sign(context, tile)), cell_of(pen, ' ')};

    if (tile->sign == SIGN_COST && tile->damage > 9 && !tile_is(tile, STATE_FATAL))
        return (struct face){cell_of(pen, glyph_of_number(tile->damage / 10U)),
                             cell_of(pen, glyph_of_number(tile->damage % 10U))};
    if (tile->sign == SIGN_COST)
        face.right = sign_cell(context, tile);
    else if (tile->turns > 1)
        face.right = cell_of(pen_of(context, INK_ON_WARNING, INK_WARNING),
                             glyph_of_turns(context, tile->turns));
    else if (pair[0] != 0)
        face.right.glyph = glyph_or(context, pair[1], sign_looks[tile->sign].ascii);
    return face;
}

struct cell step_cell(const struct draw_context *context, const struct scene_tile *tile)
{
    enum direction way = DIRECTION_UP;

    while (way < DIRECTION_RIGHT && !point_equal(direction_offset(way), tile->heading))
        way++;

    const struct pen pen = pen_on_dark(context, colour_of_look(context, tile->stepper));

    return cell_of(pen_with(pen, ATTRIBUTE_UNDERLINE),
                   glyph_or(context, u"▲▼◄►"[way], "^v<>"[way]));
}

static uint16_t capital_of(uint16_t letter)
{
    return (uint16_t)(letter - 'a' + 'A');
}

/* An enemy is a solid block unless it is stunned. */
static struct cell enemy_cell(const struct draw_context *context, const struct scene_tile *tile,
                              uint16_t glyph)
{
    if (tile_is(tile, STATE_STUNNED))
        return cell_of(
            pen_bold(context, pen_on_dark(context, colour_of_look(context, tile->actor))), glyph);
    return cell_of(block_pen(context, tile->actor), glyph);
}

static struct cell enemy_letter(const struct draw_context *context, const struct scene_tile *tile,
                                uint16_t letter)
{
    struct cell cell = enemy_cell(context, tile, letter);

    /* The mark shows through an enemy that it will hit. */
    if (tile_is(tile, STATE_TARGETED)) {
        struct pen pen = pen_on_dark(context, colour_of_look(context, tile->actor));

        pen.background = pen_of(context, INK_DARK, INK_MARK).background;
        cell = cell_of(pen_with(pen_bold(context, pen), ATTRIBUTE_UNDERLINE), letter);
    }
    if (tile_is(tile, STATE_ELITE)) {
        cell.glyph = capital_of(letter);
        cell.attributes |= ATTRIBUTE_UNDERLINE;
    }
    return cell;
}

/* What a strike would cost. A safe one keeps the enemy's HP in sight, where colour can say both. */
static struct cell strike_cell(const struct draw_context *context, const struct scene_tile *tile,
                               uint16_t health)
{
    const struct pen pen = pen_of_sign(context, tile);

    if (context->tier == TIER_NONE)
        return cell_of(pen, glyph_of_sign(context, tile));
    return tile->sign == SIGN_SAFE ? cell_of(pen, health) : sign_cell(context, tile);
}

/* The four tiles of a large enemy make one block, with its letters above its HP. */
static struct face face_of_part(const struct draw_context *context, const struct scene_tile *tile)
{
    const bool left = tile->part == PART_TOP_LEFT || tile->part == PART_BOTTOM_LEFT;
    const uint32_t digit = left ? tile->hp / 10U : tile->hp % 10U;
    struct cell inner = enemy_letter(context, tile, glyph_of_look(context, tile->actor));
    struct cell outer = enemy_cell(context, tile, tile_is(tile, STATE_STUNNED) ? 'z' : ' ');

    if (tile->part >= PART_BOTTOM_LEFT)
        inner = enemy_cell(context, tile, left && digit == 0 ? ' ' : glyph_of_number(digit));
    if (sign_is_verdict(tile))
        outer = sign_cell(context, tile);
    return left ? (struct face){outer, inner} : (struct face){inner, outer};
}

/* HP is left to the margin when it would take two digits, or a state needs its cell. */
static struct face face_of_enemy(const struct draw_context *context, const struct scene_tile *tile)
{
    const bool stunned = tile_is(tile, STATE_STUNNED);
    const uint16_t letter = glyph_of_look(context, tile->actor);
    const uint16_t health = tile->hp > 9 ? letter : glyph_of_number(tile->hp);
    const uint16_t state = stunned ? 'z' : health;
    const uint16_t second =
        tile_is(tile, STATE_WARDED) ? glyph_of_look(context, &sign_looks[SIGN_LINK]) : state;
    struct face face = {enemy_letter(context, tile, letter), enemy_cell(context, tile, second)};

    if (sign_is_verdict(tile)) {
        face.right = strike_cell(context, tile, second);
    } else if (tile_is(tile, STATE_REGROWING)) {
        const struct pen pen = pen_bold(context, pen_of(context, INK_GOOD, INK_DARK));

        face.right = cell_of(pen_with(pen, ATTRIBUTE_UNDERLINE),
                             context->tier == TIER_NONE && !stunned ? '+' : second);
    } else if (tile_is(tile, STATE_ELITE)) {
        face.right = cell_of(pen_block(context, INK_DARK, INK_GOLD), second);
    }
    return face;
}

/* The player's tile stays cyan, so that it stands out from the costs on either side. */
static struct cell beside_player(const struct draw_context *context, const struct scene_tile *tile,
                                 struct cell plain)
{
    const enum ink alarm = context->tier >= TIER_256 ? INK_DANGER : INK_DARK;

    if (sign_is_verdict(tile) && !tile_is(tile, STATE_FATAL)) {
        const enum ink ink = tile->sign == SIGN_COST ? alarm : INK_DARK;

        return cell_of(pen_bold(context, pen_block(context, ink, INK_PLAYER)),
                       sign_cell(context, tile).glyph);
    }
    if (tile->damage > 0)
        return sign_cell(context, tile);
    if (tile_is(tile, STATE_LAST_HEART))
        return cell_of(pen_block(context, alarm, INK_PLAYER), glyph_or(context, u'♥', '*'));
    if (tile_is(tile, STATE_CHARGED))
        return cell_of(pen_block(context, INK_DARK, INK_GOLD), glyph_or(context, u'≈', '~'));
    return plain;
}

/* An item beside whoever stands on it: dark on its own colour, so that it is not overlooked. */
static struct cell underfoot(const struct draw_context *context, const struct look *item)
{
    return cell_of(block_pen(context, item), glyph_of_look(context, item));
}

/* Pale, angry eyes in a darker body. Without colour, an exclamation mark. */
static struct face menacing(const struct draw_context *context, const struct look *look,
                            struct face face)
{
    struct pen pen = pen_of(context, INK_WHITE, INK_DARK);

    if (context->tier != TIER_NONE)
        pen.background = colour_of_menace(context, look);
    if (face.right.glyph == ' ')
        return (struct face){cell_of(pen, face.left.glyph), cell_of(pen, '!')};
    if (face.left.glyph == u'•' && face.right.glyph == u'•')
        return (struct face){cell_of(pen, glyph_or(context, u'ò', '\\')),
                             cell_of(pen, glyph_or(context, u'ó', '/'))};
    return (struct face){cell_of(pen, face.left.glyph), cell_of(pen, face.right.glyph)};
}

/* An enemy with no HP to show, such as a wraith, has its second cell free for other things. */
static struct face face_of_creature(const struct draw_context *context,
                                    const struct scene_tile *tile, struct face face)
{
    if (tile_is(tile, STATE_CALM)) {
        face.left.glyph = face.right.glyph == ' ' ? capital_of(face.left.glyph) : face.left.glyph;
        face.right.glyph = 'z';
    } else if (tile_is(tile, STATE_MENACING)) {
        face = menacing(context, tile->actor, face);
    }
    if (tile->item != NULL)
        face.right = underfoot(context, tile->item);
    if (tile->sign == SIGN_NONE)
        return face;
    if (tile->item != NULL)
        face.left = cell_of(block_pen(context, tile->actor), face.right.glyph);
    face.right = sign_cell(context, tile);
    return face;
}

static struct face face_of_marked_obstacle(const struct draw_context *context,
                                           const struct scene_tile *tile, const struct look *look)
{
    const struct pen pen = pen_of_sign(context, tile);
    const uint16_t *pair = look->pair;

    if (can_show(context, pair))
        return (struct face){cell_of(pen, pair[0]), cell_of(pen, pair[1])};
    return (struct face){cell_of(pen, glyph_of_look(context, look)),
                         cell_of(pen, glyph_of_sign(context, tile))};
}

/* An item or a missile. A warning colours both cells, or it would seem to be the next tile's. */
static struct face face_of_object(const struct draw_context *context, const struct scene_tile *tile,
                                  const struct look *look, struct face bare)
{
    struct cell single = single_cell(context, look, bare.left);

    if (look->missile)
        single.glyph = glyph_of_missile(context, look, tile->heading);
    if (tile->ground == GROUND_GAP)
        return (struct face){single, bare.right};
    if (tile->damage > 0 && look->obstacle && !look_is_block(look) && !sign_is_verdict(tile))
        return face_of_marked_obstacle(context, tile, look);
    if ((tile->damage > 0 || sign_is_verdict(tile)) && !look_is_block(look))
        return (struct face){cell_of(pen_of_sign(context, tile), single.glyph),
                             sign_cell(context, tile)};
    if (tile->sign != SIGN_NONE)
        return (struct face){single, sign_cell(context, tile)};
    if (tile->prize != NULL)
        return (struct face){
            single,
            single_cell(context, tile->prize, cell_of(pen_of(context, INK_DARK, INK_DARK), ' '))};
    if (tile->number > 0)
        return (struct face){
            single, cell_of(pen_of_look(context, look, bare.left), glyph_of_number(tile->number))};
    return look->missile ? (struct face){single, bare.right}
                         : face_of_look(context, look, bare.left);
}

static struct face face_of_actor(const struct draw_context *context, const struct scene_tile *tile,
                                 struct face bare)
{
    struct face face = face_of_look(context, tile->actor, bare.left);

    if (tile->hp > 0)
        return tile->part == PART_WHOLE ? face_of_enemy(context, tile)
                                        : face_of_part(context, tile);
    if (tile->actor->missile)
        return face_of_object(context, tile, tile->actor, bare);
    if (tile->actor != &player_look)
        return face_of_creature(context, tile, face);
    face.right = beside_player(context, tile,
                               tile->item != NULL ? underfoot(context, tile->item) : face.right);
    return face;
}

static struct cell with_highlights(const struct draw_context *context,
                                   const struct scene_tile *tile, struct cell cell)
{
    const bool occupied = tile->actor != NULL;

    if (tile_is(tile, STATE_LOOKED_AT)) {
        cell = cell_of(pen_of(context, INK_DARK, INK_WHITE), cell.glyph);
        cell.attributes =
            ATTRIBUTE_UNDERLINE | (context->tier == TIER_NONE ? ATTRIBUTE_REVERSE : 0);
    } else if (occupied && tile_is(tile, STATE_FLASHING)) {
        cell = cell_of(pen_block(context, INK_DARK, INK_WHITE), cell.glyph);
    } else if (!occupied && tile_is(tile, STATE_STREAKED) && tile->sign == SIGN_NONE) {
        cell.foreground = pen_on_dark(context, tile->streak).foreground;
        cell.glyph = glyph_or(context, u'▒', '*');
    }
    return cell;
}

struct face face_of_tile(const struct draw_context *context, const struct scene_tile *tile,
                         struct face bare)
{
    struct face face = bare;

    if (tile->actor != NULL)
        face = face_of_actor(context, tile, bare);
    else if (tile->item != NULL)
        face = face_of_object(context, tile, tile->item, bare);
    else if (tile->sign != SIGN_NONE && tile->ground == GROUND_GAP)
        face.right = sign_cell(context, tile); /* the gap shows too, since nobody can stand there */
    else if (tile->sign != SIGN_NONE)
        face = face_of_sign(context, tile);
    if (tile_is(tile, STATE_STEP) && tile->sign != SIGN_NONE)
        face = (struct face){step_cell(context, tile), sign_cell(context, tile)};
    else if (tile_is(tile, STATE_STEP))
        face = (struct face){step_cell(context, tile), tile->item != NULL ? face.left : face.right};
    return (struct face){with_highlights(context, tile, face.left),
                         with_highlights(context, tile, face.right)};
}

/* In one cell, the colour shows who stands there, and the glyph may show a sign or an item. */
static struct cell narrow_actor(const struct draw_context *context, const struct scene_tile *tile,
                                struct cell under)
{
    const struct cell plain = single_cell(context, tile->actor, under);
    const struct pen block = block_pen(context, tile->actor);

    if (tile->hp > 0) {
        const struct cell letter =
            enemy_letter(context, tile, tile_is(tile, STATE_STUNNED) ? 'z' : plain.glyph);

        return tile->sign == SIGN_COST ? cell_of(pen_of_sign(context, tile), letter.glyph) : letter;
    }
    if (tile->actor == &player_look && is_due(tile))
        return cell_of(pen_with(pen_of_sign(context, tile), ATTRIBUTE_UNDERLINE), '@');
    if (tile->actor == &player_look)
        return tile_is(tile, STATE_LAST_HEART)
                   ? cell_of(
                         pen_with(pen_block(context, INK_ON_FATAL, INK_FATAL), ATTRIBUTE_UNDERLINE),
                         '@')
                   : plain;
    if (!look_is_block(tile->actor) && (is_due(tile) || sign_is_verdict(tile)))
        return cell_of(pen_of_sign(context, tile), plain.glyph);
    if (look_is_block(tile->actor) && tile->sign != SIGN_NONE && tile->sign != SIGN_PATH)
        return cell_of(pen_with(block, ATTRIBUTE_UNDERLINE), sign_cell(context, tile).glyph);
    if (look_is_block(tile->actor) && tile->item != NULL)
        return cell_of(pen_with(block, ATTRIBUTE_UNDERLINE), glyph_of_look(context, tile->item));
    if (tile_is(tile, STATE_MENACING)) {
        struct cell cell = menacing(context, tile->actor, (struct face){plain, plain}).left;

        cell.attributes |= ATTRIBUTE_UNDERLINE;
        return cell;
    }
    return plain;
}

struct cell narrow_face_of_tile(const struct draw_context *context, const struct scene_tile *tile,
                                struct face bare)
{
    const bool walkable =
        tile->ground == GROUND_FLOOR && (tile->item == NULL || !tile->item->obstacle);
    const bool has_sign =
        tile->sign != SIGN_NONE && (tile->sign != SIGN_PATH || tile->item == NULL);
    struct cell cell = bare.left;

    if (tile->actor != NULL)
        cell = narrow_actor(context, tile, bare.left);
    else if (tile_is(tile, STATE_STEP) && !sign_is_verdict(tile))
        cell = step_cell(context, tile);
    else if (has_sign && walkable)
        cell = sign_cell(context, tile);
    else if (tile->item != NULL && (sign_is_verdict(tile) || tile->sign == SIGN_PILLAR))
        cell = cell_of(pen_of_sign(context, tile), glyph_of_look(context, tile->item));
    else if (tile->item != NULL)
        cell = single_cell(context, tile->item, bare.left);
    return with_highlights(context, tile, cell);
}
