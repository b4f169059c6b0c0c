#include "store/unlocks_crypt.h"

#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"

struct counter_name unlock_in_crypt(const char *key)
{
    return counter_named("met.crypt", key);
}

void unlocks_note_floor(struct profile *profile, const struct crypt *crypt)
{
    for (uint8_t kind = WRAITH_COMMON + 1; kind < crypt->rules->wraith_kinds; kind++)
        if (crypt_has_kind(crypt, kind))
            profile_raise(profile, unlock_in_crypt(crypt->rules->wraiths[kind].class->key).text, 1);
    if (crypt->terrain != NULL)
        profile_raise(profile, unlock_in_crypt(crypt->terrain->key).text, 1);
    if (crypt_has_item(crypt, CRYPT_ITEM_SHRINE))
        profile_raise(profile, unlock_in_crypt("shrine").text, 1);
}
