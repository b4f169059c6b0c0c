/* Arithmetic on a tier's colours. A tier with too few colours for it leaves them as they are. */
#ifndef RENDER_COLOUR_H
#define RENDER_COLOUR_H

#include <stdint.h>

#include "render/canvas.h"

/* 0xRRGGBB for one of the standard colours from 16 to 255. */
uint32_t colour_of_index(uint32_t index);

uint32_t colour_mix(enum tier tier, uint32_t colour, uint32_t toward, int32_t percent);

/* A sprite's highlights and shadows. */
uint32_t colour_lighter(enum tier tier, uint32_t colour);
uint32_t colour_darker(enum tier tier, uint32_t colour);

#endif
