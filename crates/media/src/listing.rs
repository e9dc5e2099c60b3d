//! What a zip says it holds. The list is at its end, so a zip can be refused without being read.

use std::io::{self, Cursor, Read, Seek, SeekFrom};
use zip::{ZipArchive, result::ZipResult};

/// The end of a zip that is this long has the list of 100,000 files.
pub const END: u64 = 16 << 20;

/// Each file's name and its size when unpacked, in the zip's order.
pub fn files<R: Read + Seek>(zip: &ZipArchive<R>) -> ZipResult<Vec<(String, u64)>> {
    let file = |index| {
        let entry = zip.by_index_data(index)?;
        let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        Ok((name, entry.size()))
    };
    (0..zip.len()).map(file).collect()
}

/// [`files`], if this is a zip.
pub fn of(file: impl Read + Seek) -> Option<Vec<(String, u64)>> {
    files(&ZipArchive::new(file).ok()?).ok()
}

/// The same from the last bytes of a file of this size, if they tell.
pub fn from_end(size: u64, end: &[u8]) -> Option<Vec<(String, u64)>> {
    let start = size.checked_sub(end.len() as u64)?;
    of(End {
        start,
        bytes: Cursor::new(end),
    })
}

/// A file of which all before `start` is out of reach.
struct End<'a> {
    start: u64,
    bytes: Cursor<&'a [u8]>,
}

impl Read for End<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(into)
    }
}

impl Seek for End<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let to = match to {
            SeekFrom::Start(at) => SeekFrom::Start(
                at.checked_sub(self.start)
                    .ok_or(io::ErrorKind::InvalidInput)?,
            ),
            relative => relative,
        };
        Ok(self.start + self.bytes.seek(to)?)
    }
}
