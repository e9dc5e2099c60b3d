//! Copies the title face out of `typst-assets`, so that its other fonts are not linked.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "raster")]
    {
        let wanted = b"LibertinusSerif-Bold";
        let is_wanted = |font: &&[u8]| {
            font.windows(wanted.len() + 1).any(|name| {
                // The bold italic's name starts in the same way.
                name.starts_with(wanted) && name[wanted.len()] != b'I'
            })
        };
        let font = typst_assets::fonts()
            .find(is_wanted)
            .expect("typst-assets holds Libertinus Serif Bold");
        let folder = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
        std::fs::write(std::path::Path::new(&folder).join("title.otf"), font)
            .expect("the build folder is writable");
    }
}
