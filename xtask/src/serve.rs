//! Serves the built site on loopback: WebGPU needs a secure context, which a file opened directly is not.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::thread;

use anyhow::{Context, Result};

pub fn run(site: &Path, port: u16) -> Result<()> {
    fs::metadata(site.join("index.html")).context("there is no site yet: run `cargo xtask web`")?;
    let listener = TcpListener::bind(("127.0.0.1", port)).with_context(|| format!("cannot listen on port {port}"))?;
    println!("Clearing is at http://{}/ (Ctrl+C stops it)", listener.local_addr()?);
    // A browser opens several connections at once and leaves some idle, so each has a thread of its own.
    thread::scope(|scope| {
        for connection in listener.incoming().flatten() {
            // A browser that goes away in the middle needs no report.
            scope.spawn(|| _ = answer(connection, site));
        }
    });
    Ok(())
}

fn answer(mut connection: TcpStream, site: &Path) -> io::Result<()> {
    let lines = BufReader::new(&connection).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let address = head.first().and_then(|request| request.split([' ', '?']).nth(1)).unwrap_or_default();
    // The site is one flat folder, so only a file's name is taken from the address.
    let file = site.join(Path::new(address).file_name().unwrap_or("index.html".as_ref()));
    let (status, body) = match fs::read(&file) {
        Ok(body) => ("200 OK", body),
        Err(_) => ("404 Not Found", Vec::new()),
    };
    let headers = format!("Content-Type: {}\r\nContent-Length: {}", content_type(&file), body.len());
    write!(connection, "HTTP/1.0 {status}\r\n{headers}\r\n\r\n")?;
    connection.write_all(&body)
}

fn content_type(file: &Path) -> &'static str {
    match file.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("pack") => "application/octet-stream",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "text/plain; charset=utf-8",
    }
}
