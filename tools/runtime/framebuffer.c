/* Takes the place of SDL's framebuffer for Emscripten, which copies every pixel at each update.
 * This one shows the canvas only the rectangles that changed, straight from the window's memory. */
#include "../../SDL_internal.h"

#include "SDL_emscriptenvideo.h"

void Emscripten_DestroyWindowFramebuffer(_THIS, SDL_Window *window)
{
    SDL_WindowData *data = window->driverdata;
    SDL_FreeSurface(data->surface);
    data->surface = NULL;
}

int Emscripten_CreateWindowFramebuffer(_THIS, SDL_Window *window, Uint32 *format, void **pixels, int *pitch)
{
    SDL_WindowData *data = window->driverdata;
    int width, height;

    Emscripten_DestroyWindowFramebuffer(_this, window);
    SDL_GetWindowSizeInPixels(window, &width, &height);
    *format = SDL_PIXELFORMAT_XBGR8888; /* A canvas has its bytes in this order. */
    data->surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, *format);
    if (!data->surface) return -1;
    *pixels = data->surface->pixels;
    *pitch = data->surface->pitch;
    return 0;
}

int Emscripten_UpdateWindowFramebuffer(_THIS, SDL_Window *window, const SDL_Rect *rects, int count)
{
    const SDL_Surface *surface = ((SDL_WindowData *)window->driverdata)->surface;
    if (!surface) return SDL_SetError("The window has no framebuffer");

    const SDL_Rect whole = { 0, 0, surface->w, surface->h };
    SDL_Rect part;
    for (int n = 0; n < count; n++) {
        if (!SDL_IntersectRect(&rects[n], &whole, &part)) continue;
        /* The canvas takes the byte that SDL leaves unused for the pixel's opacity. */
        const int width = part.w;
        for (int y = part.y; y < part.y + part.h; y++) {
            Uint32 *row = (Uint32 *)surface->pixels + y * whole.w + part.x;
            for (int x = 0; x < width; x++) row[x] |= 0xff000000;
        }
        EM_ASM({
            var rows = new Uint8ClampedArray(HEAPU8.buffer, $0, 4 * $1 * $2);
            Module.canvas.getContext("2d").putImageData(new ImageData(rows, $1), 0, $3, $4, 0, $5, $2);
        }, (Uint32 *)surface->pixels + part.y * whole.w, whole.w, part.h, part.y, part.x, part.w);
    }
    return 0;
}
