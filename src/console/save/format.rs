//! The envelope of a save: a header, one section for each game, and a checksum.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{RestoreError, SaveError};
use crate::codec::{Invalid, Reader, Writer, ensure};

const MAGIC: [u8; 4] = *b"BPCD";
const VERSION: u8 = 1;
/// The magic, the version, the length and the sound switches.
const HEADER_BYTES: usize = 8;
const CHECKSUM_BYTES: usize = 4;
/// Without a table it takes under a millisecond on a Cortex-M0+, and spares 1 KB of flash.
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

#[derive(Clone, Copy, Debug)]
pub(in crate::console) struct Switches {
    pub(in crate::console) sound: bool,
    pub(in crate::console) music: bool,
}

/// A save whose envelope is sound.
#[derive(Clone, Copy, Debug)]
pub(in crate::console) struct Envelope<'a> {
    pub(in crate::console) switches: Switches,
    sections: &'a [u8],
}

impl<'a> Envelope<'a> {
    /// `None` for storage that was never written.
    pub(in crate::console) fn open(bytes: &'a [u8]) -> Result<Option<Self>, RestoreError> {
        if [0x00, 0xFF].iter().any(|blank| bytes.iter().all(|byte| byte == blank)) {
            return Ok(None);
        }
        // Every version keeps this much, so that a newer save is told from a damaged one.
        let mut reader = Reader::new(bytes);
        ensure(reader.array()? == MAGIC)?;
        let (version, length) = (reader.u8()?, reader.u16()?);
        let whole = bytes.get(..length.into()).ok_or(Invalid)?;
        let (covered, checksum) = whole.split_last_chunk::<CHECKSUM_BYTES>().ok_or(Invalid)?;
        ensure(CHECKSUM.checksum(covered) == u32::from_le_bytes(*checksum))?;
        if version > VERSION {
            return Err(RestoreError::NewerVersion);
        }

        ensure(version == VERSION)?;
        let switches = reader.below(4)?;
        let sections = covered.get(HEADER_BYTES..).ok_or(Invalid)?;
        let mut reader = Reader::new(sections);
        while !reader.is_empty() {
            read_section(&mut reader)?;
        }
        Ok(Some(Self { switches: Switches { sound: switches & 1 != 0, music: switches & 2 != 0 }, sections }))
    }

    /// The body of the game's section.
    pub(in crate::console) fn section(self, id: &str) -> Option<&'a [u8]> {
        let mut reader = Reader::new(self.sections);
        let mut sections = core::iter::from_fn(|| read_section(&mut reader).ok());
        sections.find(|&(found, _)| found == id.as_bytes()).map(|(_, body)| body)
    }
}

/// The id and the body.
fn read_section<'a>(reader: &mut Reader<'a>) -> Result<(&'a [u8], &'a [u8]), Invalid> {
    let id_length = reader.u8()?;
    let id = reader.bytes(id_length.into())?;
    let body_length = reader.u16()?;
    Ok((id, reader.bytes(body_length.into())?))
}

pub(in crate::console) fn write_section(
    writer: &mut Writer<'_>,
    id: &str,
    body: impl FnOnce(&mut Writer<'_>),
) {
    writer.u8(id.len() as u8);
    writer.bytes(id.as_bytes());
    writer.sized(body);
}

/// Makes a save in `buffer`: the sections of the save already there that are not `replaced`, then the new ones.
pub(in crate::console) fn seal<'b>(
    buffer: &'b mut [u8],
    switches: Switches,
    is_replaced: &dyn Fn(&[u8]) -> bool,
    write_sections: &dyn Fn(&mut Writer<'_>),
) -> Result<&'b [u8], SaveError> {
    let kept_end = keep_sections(buffer, is_replaced);
    let mut writer = Writer::new(buffer.get_mut(kept_end..).ok_or(SaveError::BufferTooSmall)?);
    write_sections(&mut writer);
    writer.bytes(&[0; CHECKSUM_BYTES]);
    let length = kept_end + writer.finish().ok_or(SaveError::BufferTooSmall)?.len();

    let mut header = Writer::new(buffer);
    header.bytes(&MAGIC);
    header.u8(VERSION);
    header.u16(u16::try_from(length).map_err(|_| SaveError::BufferTooSmall)?);
    header.u8(u8::from(switches.sound) | u8::from(switches.music) << 1);
    let (covered, checksum) = buffer[..length].split_at_mut(length - CHECKSUM_BYTES);
    checksum.copy_from_slice(&CHECKSUM.checksum(covered).to_le_bytes());
    Ok(&buffer[..length])
}

/// Packs the sections to keep behind the header, and returns where they end.
fn keep_sections(buffer: &mut [u8], is_replaced: &dyn Fn(&[u8]) -> bool) -> usize {
    let old_length = Envelope::open(buffer).ok().flatten().map_or(0, |old| old.sections.len());
    let old_end = HEADER_BYTES + old_length;
    let (mut next, mut kept_end) = (HEADER_BYTES, HEADER_BYTES);
    while next < old_end {
        let mut reader = Reader::new(&buffer[next..old_end]);
        let Ok((id, _)) = read_section(&mut reader) else { break };
        let section = next..old_end - reader.rest().len();
        next = section.end;
        if !is_replaced(id) {
            buffer.copy_within(section.clone(), kept_end);
            kept_end += section.len();
        }
    }
    kept_end
}
