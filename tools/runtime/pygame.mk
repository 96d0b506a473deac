# Compiles pygame-ce and its libraries into one module that Pyodide can link.
# It runs in the folder of the unpacked sources.

# Pyodide has an SDL 1 with the same function names, so these stay hidden.
# SIMD is left off, since iOS 16 accepts it and then computes wrong results.
FLAGS := -O2 -g0 -w -DNDEBUG -fPIC -fvisibility=hidden -DDECLSPEC= -fwrapv-pointer \
  -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -ffile-prefix-map=$(CURDIR)/= \
  $(addprefix -I,libsdl2/include libsdl2-image/include libsdl2-mixer/include libsdl2-ttf \
    freetype/include harfbuzz/src)

sdl := $(wildcard $(patsubst %,libsdl2/src/%/*.c,. atomic audio audio/emscripten cpuinfo events \
  file haptic haptic/dummy joystick joystick/emscripten loadso/dlopen render sensor sensor/dummy \
  stdlib thread thread/generic timer timer/unix video video/emscripten))
freetype := $(patsubst %,freetype/src/%.c,sfnt/sfnt smooth/smooth truetype/truetype \
  $(addprefix base/ft,base bbox bitmap debug glyph init mm stroke synth system))
harfbuzz := harfbuzz/src/harfbuzz.cc
image := $(wildcard libsdl2-image/src/IMG*.c)
mixer := $(wildcard libsdl2-mixer/src/*.c libsdl2-mixer/src/codecs/*.c)
ttf := libsdl2-ttf/SDL_ttf.c
pygame := pygame-ce/src_c/base.c pygame-ce/src_c/rotozoom.c modules.c

$(sdl:=.o): OWN := -DSDL_RENDER_DISABLED=1 -DSDL_HAVE_YUV=0
$(freetype:=.o): OWN := -DFT2_BUILD_LIBRARY
$(harfbuzz:=.o): OWN := -Os -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHAVE_FREETYPE \
  -DHB_TINY -DHB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR
$(image:=.o): OWN := -DUSE_STBIMAGE -DLOAD_PNG -DLOAD_SVG -DSDL_IMAGE_SAVE_JPG=0
$(mixer:=.o): OWN := -Ilibsdl2-mixer/src -Ilibsdl2-mixer/src/codecs
$(ttf:=.o): OWN := -DTTF_USE_HARFBUZZ=1 -DTTF_USE_SDF=0
$(pygame:=.o): OWN := -DBUILD_STATIC -DNO_SDL2 -Iheaders -Ipygame-ce/src_c -Ipygame-ce/src_c/include \
  $(join -DPG_MAJOR_VERSION= -DPG_MINOR_VERSION= -DPG_PATCH_VERSION=,$(subst ., ,$(PYGAME))) \
  -DPG_VERSION_TAG='""'

# The slowest files come first, so that no core waits for them at the end.
objects := $(addsuffix .o,$(pygame) $(harfbuzz) $(sort $(sdl) $(freetype) $(image) $(mixer) $(ttf)))

# Above -O1 the link would call for a newer wasm-opt than comes with this Emscripten.
pygame.wasm: $(objects)
	emcc -O1 -g0 -sSIDE_MODULE=2 -fwasm-exceptions \
	  -sSUPPORT_LONGJMP=wasm -Wl,-Bsymbolic $^ \
	  "$$(em-config CACHE)/sysroot/lib/wasm32-emscripten/pic/libhtml5.a" -o $@

$(objects): %.o: %
	emcc $(FLAGS) $(OWN) -c $< -o $@
