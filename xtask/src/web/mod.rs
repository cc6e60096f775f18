//! The web page: building its static site, and serving that.

mod serve;
mod site;
mod wasm;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Write the static site to target/web/.
    Web {
        /// Also serve it on loopback, and print the address
        #[arg(long)]
        serve: bool,

        /// Serve on this port [default: 8337, or any if that is taken]
        #[arg(long, requires = "serve")]
        port: Option<u16>,
    },
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        let Self::Web { serve, port } = self;
        wasm::build()?;
        let site = site::build()?;
        if serve { serve::forever(&site, port) } else { Ok(()) }
    }
}
