//! A driver lent to one log.

use embedded_storage_async::nor_flash::{ErrorType, NorFlash, ReadNorFlash};

/// A plain `&mut F` is a driver too, but wraps each future in another, which costs code.
pub(super) struct Lent<'f, F>(pub(super) &'f mut F);

impl<F: ErrorType> ErrorType for Lent<'_, F> {
    type Error = F::Error;
}

impl<F: NorFlash> ReadNorFlash for Lent<'_, F> {
    const READ_SIZE: usize = F::READ_SIZE;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> impl Future<Output = Result<(), F::Error>> {
        self.0.read(offset, bytes)
    }

    fn capacity(&self) -> usize {
        self.0.capacity()
    }
}

impl<F: NorFlash> NorFlash for Lent<'_, F> {
    const WRITE_SIZE: usize = F::WRITE_SIZE;
    const ERASE_SIZE: usize = F::ERASE_SIZE;

    fn erase(&mut self, from: u32, to: u32) -> impl Future<Output = Result<(), F::Error>> {
        self.0.erase(from, to)
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> impl Future<Output = Result<(), F::Error>> {
        self.0.write(offset, bytes)
    }
}
