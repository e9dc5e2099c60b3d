// Stands in for Bevy's material shader at low quality: one picture, one lamp, and no shine.
#import bevy_pbr::{
    forward_io::{VertexOutput, FragmentOutput},
    mesh_bindings::mesh,
    mesh_view_bindings::{lights, view},
    pbr_bindings,
    pbr_types,
}
#ifdef BINDLESS
#import bevy_render::bindless::{bindless_samplers_filtering, bindless_textures_2d}
#endif

@fragment
fn fragment(in: VertexOutput) -> FragmentOutput {
#ifdef BINDLESS
    let slot = mesh[in.instance_index].material_and_lightmap_bind_group_slot & 0xffffu;
    let own = pbr_bindings::material_indices[slot].material;
    let flags = pbr_bindings::material_array[own].flags;
    let glint = pbr_bindings::material_array[own].emissive.rgb;
    var colour = pbr_bindings::material_array[own].base_color;
#else
    let flags = pbr_bindings::material.flags;
    let glint = pbr_bindings::material.emissive.rgb;
    var colour = pbr_bindings::material.base_color;
#endif
#ifdef VERTEX_COLORS
    colour *= in.color;
#endif
#ifdef VERTEX_UVS_A
    // A material with no picture is given a white one.
#ifdef BINDLESS
    colour *= textureSampleBias(
        bindless_textures_2d[pbr_bindings::material_indices[slot].base_color_texture],
        bindless_samplers_filtering[pbr_bindings::material_indices[slot].base_color_sampler],
        in.uv,
        view.mip_bias,
    );
#else
    colour *= textureSampleBias(pbr_bindings::base_color_texture, pbr_bindings::base_color_sampler, in.uv, view.mip_bias);
#endif
#endif
    if (flags & pbr_types::STANDARD_MATERIAL_FLAGS_UNLIT_BIT) == 0u {
        let facing = max(dot(normalize(in.world_normal), lights.directional_lights[0].direction_to_light), 0.0);
        let light = lights.directional_lights[0].color.rgb * facing * 0.3183 + lights.ambient_color.rgb * 0.6;
        colour = vec4(colour.rgb * light * view.exposure + glint, colour.a);
    }
    var out: FragmentOutput;
#ifdef BLEND_PREMULTIPLIED_ALPHA
    // Only a halo is blended so, and it adds its light.
    out.color = vec4(colour.rgb * colour.a, 0.0);
#else
    out.color = colour;
#endif
    return out;
}
