//! Serves the built site on loopback: WebGPU needs a secure context, which a file opened directly is not.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn run(site: &Path, port: u16) -> Result<()> {
    fs::metadata(site.join("index.html")).context("there is no site yet: run `cargo xtask web`")?;
    let server = Server::http(("127.0.0.1", port)).map_err(|error| anyhow!("cannot listen on port {port}: {error}"))?;
    println!("Clearing is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        // The site is one flat folder, so only a file's name is taken from the address.
        let path = Path::new(request.url().split('?').next().unwrap_or_default());
        let file = site.join(path.file_name().unwrap_or("index.html".as_ref()));
        let sent = match File::open(&file) {
            Ok(opened) => request.respond(Response::from_file(opened).with_header(content_type(&file))),
            Err(_) => request.respond(Response::empty(404)),
        };
        if let Err(error) = sent {
            eprintln!("could not send {}: {error}", file.display());
        }
    }
    Ok(())
}

fn content_type(file: &Path) -> Header {
    let name = match file.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "text/plain; charset=utf-8",
    };
    Header::from_bytes("Content-Type", name).expect("the header is ASCII")
}
