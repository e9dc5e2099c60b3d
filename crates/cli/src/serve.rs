//! `serve` and `backup`.

use crate::output;
use baize_rules::Problem;
use baize_server::{Config, Limits, NO_WEB, Server};
use clap::value_parser;
use std::{net::SocketAddr, num::NonZero, path::PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// The address and port; 0.0.0.0:8643 lets in other computers.
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = Config::new("").listen)]
    listen: SocketAddr,
    #[command(flatten)]
    data: Data,
    /// The browser build [default: web beside this program, or web/dist].
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Take each client's address from the proxy's X-Forwarded-For.
    #[arg(long)]
    behind_proxy: bool,
    /// Let pages of another site connect, such as `https://example.org`.
    #[arg(long, value_name = "ORIGIN")]
    allow_origin: Vec<String>,
    /// The signs that this server's room codes may start with, such as 0123456789ABCDEF.
    #[arg(long, value_name = "SIGNS")]
    code_starts: Option<String>,
    /// How long an unused room is kept.
    #[arg(long, value_name = "DAYS", default_value_t = Config::KEEP_DAYS, value_parser = value_parser!(u16).range(1..))]
    keep_days: u16,
    /// How many threads bots think on [default: half the cores].
    #[arg(long, value_name = "N")]
    bot_threads: Option<NonZero<u8>>,
    /// Rooms on disk.
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.rooms)]
    max_rooms: usize,
    /// Connections at once.
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.connections)]
    max_connections: usize,
    /// For one address: connections at once, and also new rooms in an hour.
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.per_address, value_parser = value_parser!(u32).range(1..))]
    max_per_address: u32,
    /// Messages a second on one connection.
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.messages_per_second, value_parser = value_parser!(u32).range(20..))]
    max_rate: u32,
    /// All rooms' pictures together.
    #[arg(long, value_name = "MB", default_value_t = (Limits::USUAL.picture_bytes >> 20) as u32)]
    max_pictures: u32,
}

#[derive(clap::Args)]
pub struct BackupArgs {
    #[command(flatten)]
    data: Data,
    /// A new folder, which a server can then use as its --data-dir.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

#[derive(clap::Args)]
struct Data {
    /// Where the server keeps its rooms [default: the app's data folder].
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Data {
    fn folder(self) -> Result<PathBuf, Problem> {
        (self.data_dir.or_else(baize_storage::default_data_dir))
            .ok_or_else(|| Problem::new("This user has no home folder; give --data-dir."))
    }
}

pub fn run(args: Args) -> Result<(), Problem> {
    let mut config = Config::new(args.data.folder()?);
    config.listen = args.listen;
    config.web = args.web.or_else(baize_server::find_web);
    config.behind_proxy = args.behind_proxy;
    config.origins = args.allow_origin;
    config.code_starts =
        (args.code_starts).map_or(config.code_starts, |signs| signs.to_uppercase());
    config.keep_days = args.keep_days;
    config.bot_threads = args.bot_threads.map_or(config.bot_threads, NonZero::into);
    config.stop_on_signal = true;
    config.limits.rooms = args.max_rooms;
    config.limits.connections = args.max_connections;
    config.limits.per_address = args.max_per_address;
    config.limits.messages_per_second = args.max_rate;
    config.limits.picture_bytes = u64::from(args.max_pictures) << 20;
    let has_site = config.web.is_some();
    baize_server::log_to_stderr();
    let server = Server::start(config)?;
    let addresses = server
        .bases()
        .into_iter()
        .map(|base| format!("Baize is at {base}"));
    let lines: Vec<_> = addresses
        .chain((!has_site).then(|| NO_WEB.into()))
        .collect();
    output::print(&lines.join("\n"))?;
    server.wait();
    Ok(())
}

pub fn back_up(args: BackupArgs) -> Result<(), Problem> {
    baize_server::back_up(&args.data.folder()?, &args.out)?;
    output::print(&format!("The rooms are copied to {}.", args.out.display()))
}
