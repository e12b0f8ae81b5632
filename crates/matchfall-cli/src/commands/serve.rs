//! `matchfall serve`.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};

use crate::exit::{Exit, Failure};
use crate::server;

const EXAMPLES: &str = "\
Examples:
  matchfall serve
  matchfall serve --port 9000";

/// Links hold the port, so it stays the same if it can.
const USUAL_PORT: u16 = 7238;

/// Serve the lessons and the player to your browser
///
/// It listens on this machine's loopback address alone, and runs until Ctrl-C.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Serve {
    /// The port to listen on, or 0 for any free one [default: 7238, or any if that is taken]
    #[arg(long, short)]
    port: Option<u16>,
}

impl Serve {
    pub fn run(self) -> Result<Exit, Failure> {
        let listen = |port| {
            TcpListener::bind((Ipv4Addr::LOCALHOST, port))
                .map_err(|error| format!("cannot listen on port {port}: {error} (--port picks another)"))
        };
        let listener = self.port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)?;
        writeln!(io::stdout(), "matchfall is at http://{}/ (Ctrl-C stops it)", listener.local_addr()?)?;
        let Err(error) = server::run(listener);
        Err(format!("the server stopped: {error}").into())
    }
}
