//! `matchfall serve`, which starts the local web server.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};

use crate::exit::{CommandError, Exit};
use crate::server;

const EXAMPLES: &str = "\
Examples:
  matchfall serve
  matchfall serve --port 9000";

/// Saved links contain the port, so the server uses the same port whenever it is free.
const DEFAULT_PORT: u16 = 7238;

/// Start a local web server for the lessons and the player
///
/// Only this machine can connect to it. It runs until you press Ctrl-C.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Serve {
    /// The port to listen on, or 0 for any free port [default: 7238, or any free port if 7238 is in use]
    #[arg(long, short)]
    port: Option<u16>,
}

impl Serve {
    pub fn run(self) -> Result<Exit, CommandError> {
        let listen = |port| {
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
                format!("cannot listen on port {port}: {error} (use --port to choose another)")
            })
        };
        let listener = self.port.map_or_else(|| listen(DEFAULT_PORT).or_else(|_| listen(0)), listen)?;
        writeln!(io::stdout(), "matchfall is at http://{}/ (Ctrl-C stops it)", listener.local_addr()?)?;
        let Err(error) = server::run(listener, matchfall_api::respond);
        Err(format!("the server stopped: {error}").into())
    }
}
