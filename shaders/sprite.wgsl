// Draws every sprite of a frame: one instanced quad, filled according to its kind.
// Colours are sRGB values throughout, and the output has premultiplied alpha.

const BACKDROP = 0u;
const FILL = 1u;
const PANEL = 2u;
const SHAPE = 4u;

// Texels from a shape's outline to where its distance field is flat.
const FIELD_REACH = 1.5;

// A software rasteriser pays for every branch at every pixel, so it is given shaders with some left out.
override DRAWS_BACKDROP = true;
override DRAWS_PANELS = true;
override DRAWS_SHEETS = true;

struct View {
    size: vec2f,
    // The top and bottom at which sprites that scroll are cut off.
    clip: vec2f,
    // The last two are padding, which WebGL2 asks for.
    atlas_size: vec4f,
}

@group(0) @binding(0) var<uniform> view: View;
// One texture of one level serves pictures, shapes and glyphs, so that a pixel is a single plain read.
@group(0) @binding(1) var atlas: texture_2d<f32>;
@group(0) @binding(2) var smooth_sampler: sampler;
@group(0) @binding(3) var backdrop: texture_2d<f32>;

struct Sprite {
    @location(0) center: vec2f,
    @location(1) right: vec2f,
    @location(2) down: vec2f,
    @location(3) source: vec4u,
    @location(4) top: vec4f,
    @location(5) bottom: vec4f,
    @location(6) style: vec4u,
    // The corners of the piece of it that is drawn, from -1 to 1.
    @location(7) piece_across: vec4f,
    @location(8) piece_down: vec4f,
}

// Nothing here is `flat`. Under Metal and Direct3D, WebGL2 can only imitate that, and on iOS it does so slowly.
// Whole numbers may therefore arrive a hair out, and are rounded.
struct Fragment {
    @builtin(position) position: vec4f,
    // Texture coordinates; for a panel, pixels from its centre.
    @location(0) place: vec2f,
    @location(1) color: vec4f,
    // Panel: half size less radius, radius, stroke. Shape: pixels a unit of field. Picture: whiteness.
    @location(2) detail: vec4f,
    @location(3) softness: f32,
    @location(4) kind: f32,
}

// Cuts an upright sprite off at the edges of the area that scrolls. A turned one is shown whole or not at all.
fn clipped(corner: vec2f, sprite: Sprite) -> vec2f {
    if sprite.right.y != 0.0 || sprite.down.y <= 0.0 {
        return select(vec2f(0.0), corner, view.clip.x < sprite.center.y && sprite.center.y < view.clip.y);
    }
    let limits = (view.clip - sprite.center.y) / sprite.down.y;
    return vec2f(corner.x, clamp(corner.y, limits.x, limits.y));
}

fn premultiplied(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Fragment {
    let half_size = max(vec2f(length(sprite.right), length(sprite.down)), vec2f(0.001));
    let source = vec4f(sprite.source) / 8.0;
    let kind = sprite.style.x;

    // A panel's soft edge reaches beyond its size.
    var reach = vec2f(1.0);
    var out: Fragment;
    out.kind = f32(kind);
    if kind == PANEL {
        let radius = min(source.x, min(half_size.x, half_size.y));
        out.softness = max(source.z, 0.7);
        out.detail = vec4f(half_size - radius, radius, select(source.y, 1e6, sprite.source.y == 0u));
        reach += out.softness / half_size;
    } else if kind == SHAPE {
        let texels_a_pixel = source.zw / (2.0 * half_size);
        out.detail.x = max(2.0 * FIELD_REACH * inverseSqrt(texels_a_pixel.x * texels_a_pixel.y), 1.0);
    } else {
        out.detail.x = f32(sprite.style.y) / 255.0;
    }
    var corner = reach * vec2f(sprite.piece_across[index], sprite.piece_down[index]);
    if sprite.style.z == 1u {
        corner = clipped(corner, sprite);
    }
    let in_atlas = (source.xy + (corner * 0.5 + 0.5) * source.zw) / view.atlas_size.xy;
    out.place = select(in_atlas, corner * half_size, kind == PANEL);
    out.color = mix(premultiplied(sprite.top), premultiplied(sprite.bottom), saturate(corner.y / reach.y * 0.5 + 0.5));
    let pixel = sprite.center + corner.x * sprite.right + corner.y * sprite.down;
    out.position = vec4f((pixel / view.size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
    return out;
}

fn panel_coverage(in: Fragment) -> f32 {
    let beyond = abs(in.place) - in.detail.xy;
    let distance = length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - in.detail.z;
    return 1.0 - smoothstep(-in.softness, in.softness, max(distance, -distance - in.detail.w));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let kind = u32(in.kind + 0.5);
    var paint = vec4f(1.0);
    if DRAWS_BACKDROP && kind == BACKDROP {
        paint = textureLoad(backdrop, vec2i(in.position.xy), 0);
    } else if DRAWS_PANELS && kind == PANEL {
        paint = vec4f(panel_coverage(in));
    } else if DRAWS_SHEETS && (kind != FILL || !DRAWS_PANELS) {
        let texel = textureSampleLevel(atlas, smooth_sampler, in.place, 0.0);
        let inside = saturate((texel.a - 0.5) * in.detail.x + 0.5);
        paint = select(mix(texel, texel.aaaa, in.detail.x), vec4f(inside), kind == SHAPE);
    }
    return paint * in.color;
}
