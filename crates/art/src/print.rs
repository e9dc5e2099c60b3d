/// A drawing as a texture: rows of sRGB pixels with straight alpha, then each smaller mipmap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Print {
    pub width: u32,
    pub height: u32,
    pub levels: u32,
    pub rgba: Vec<u8>,
}

impl Print {
    #[cfg(feature = "raster")]
    pub fn render(svg: &str, longer_side: u32) -> Result<Self, crate::RenderError> {
        let picture = crate::Picture::render(svg, longer_side)?;
        let (levels, rgba) = picture.mips();
        Ok(Self {
            width: picture.width,
            height: picture.height,
            levels,
            rgba,
        })
    }

    /// The pixels at full size.
    pub fn top_level(&self) -> &[u8] {
        &self.rgba[..(self.width * self.height * 4) as usize]
    }

    /// For the trip from one worker to another. The sizes go last, so that no pixel moves.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.rgba.extend(
            [self.width, self.height, self.levels]
                .map(u32::to_le_bytes)
                .as_flattened(),
        );
        self.rgba
    }

    pub fn from_bytes(mut rgba: Vec<u8>) -> Option<Self> {
        let sizes = rgba.split_off(rgba.len().checked_sub(12)?);
        let [width, height, levels] =
            [0, 1, 2].map(|index| u32::from_le_bytes(sizes.as_chunks().0[index]));
        Some(Self {
            width,
            height,
            levels,
            rgba,
        })
    }
}
