/* A recording, a live game or the way out, shown in place of the run. See also session_show. */
#ifndef APP_REPLAY_REPLAY_H
#define APP_REPLAY_REPLAY_H

#include "app/session.h"
#include "store/recording/recording.h"

struct replay;

/* Shows the way out of a death: the current run's, or that of the replay on display. */
void replay_way_out(struct session *session, const struct recording *recording);

/* Does nothing when there is no replay. */
void replay_close(struct session *session);

void replay_obey(struct session *session, enum command command);
int64_t replay_deadline(const struct session *session);
void replay_tick(struct session *session);

const struct game *replay_game(const struct replay *replay);
const struct recording *replay_recording(const struct replay *replay);

enum replay_kind {
    REPLAY_RECORDED,
    REPLAY_LIVE,
    REPLAY_WAY_OUT,
};

enum replay_kind replay_kind(const struct replay *replay);
void replay_fill(struct session *session, struct replay_status *status);

#endif
