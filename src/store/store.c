#include "store/store.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "store/disk.h"

static bool is_absolute(const char *path)
{
    return path != NULL && path[0] == '/';
}

static void add_xdg_path(struct text path, const char *variable, const char *under_home,
                         const char *name)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");

    if (is_absolute(base))
        text_add(&path, "%s/%s", base, name);
    else if (is_absolute(home))
        text_add(&path, "%s/%s/%s", home, under_home, name);
    if (path.cut)
        text_clear(&path);
}

void store_find_data_home(struct text path, const char *name)
{
    add_xdg_path(path, "XDG_DATA_HOME", ".local/share", name);
}

static bool exists(const char *path)
{
    return lstat(path, &(struct stat){0}) == 0;
}

/* Some editors add .txt to a name, and then hide it. */
static void find_config(struct store *store)
{
    struct text with_suffix = TEXT_OF_SIZE(sizeof store->config);

    add_xdg_path(text_in(store->config, sizeof store->config), "XDG_CONFIG_HOME", ".config",
                 "shufflecrypt/config");
    text_add(&with_suffix, "%s.txt", store->config);
    if (is_absolute(store->config) && !exists(store->config) && exists(with_suffix.bytes))
        memcpy(store->config, with_suffix.bytes, with_suffix.length + 1);
}

/* Each data folder has an index of its own, even if they share a cache. */
static void find_index(struct store *store)
{
    struct text name = TEXT_OF_SIZE(RUN_NAME_BYTES);

    text_add(&name, "shufflecrypt/index-%08" PRIx32 ".sqlite",
             (uint32_t)digest_add(0, store->data, strlen(store->data)));
    if (store->data[0] != '\0')
        add_xdg_path(text_in(store->index, sizeof store->index), "XDG_CACHE_HOME", ".cache",
                     name.bytes);
}

int64_t store_now(const struct store *store)
{
    return store != NULL && store->fixed_time != 0 ? store->fixed_time : time(NULL);
}

struct store store_at_home(void)
{
    struct store store = {0};
    struct text name = text_in(store.name, sizeof store.name);
    const char *user = getenv("USER");

    store_find_data_home(text_in(store.data, sizeof store.data), "shufflecrypt");
    find_config(&store);
    find_index(&store);
    text_add(&name, "%s", user != NULL && user[0] != '\0' ? user : "player");
    return store;
}

struct store_path store_file_in(const struct store *store, const char *folder, const char *name)
{
    struct store_path path = {0};
    struct text text = text_in(path.text, sizeof path.text);

    if (store->data[0] != '\0')
        text_add(&text, "%s/%s%s%s", store->data, folder, folder[0] != '\0' ? "/" : "", name);
    return path;
}

struct store_path store_file(const struct store *store, const char *name)
{
    return store_file_in(store, "", name);
}

struct store_path store_recording(const struct store *store, const char *run_name)
{
    return store_file_in(store, "runs", run_name);
}

struct store_path store_scores(const struct store *store)
{
    return store_file(store, "xlogfile");
}
