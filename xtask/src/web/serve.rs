//! The site, served from memory to this computer alone.

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

use super::site::Site;

/// A browser keeps progress by the address, so it should be the same each time.
const USUAL_PORT: u16 = 8337;

pub(super) fn forever(site: &Site, port: Option<u16>) -> Result<()> {
    let server = listen(port)?;
    if port.is_none() && server.server_addr().to_ip().is_some_and(|address| address.port() != USUAL_PORT) {
        eprintln!("Port {USUAL_PORT} is taken. Progress that was saved there does not show at this address.");
    }
    println!("http://{}/", server.server_addr());
    server.incoming_requests().for_each(|request| answer(site, request));
    Ok(())
}

fn listen(port: Option<u16>) -> Result<Server> {
    let ports = port.map_or(vec![USUAL_PORT, 0], |port| vec![port]);
    let addresses: Vec<SocketAddr> = ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port).into()).collect();
    let listener =
        TcpListener::bind(&addresses[..]).with_context(|| format!("cannot listen on port {}", ports[0]))?;
    Server::from_listener(listener, None).map_err(|error| anyhow!(error))
}

fn answer(site: &Site, request: Request) {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let name = if path.is_empty() { "index.html" } else { path };
    let response = match site.get(name) {
        Some(bytes) => Response::from_data(bytes.as_slice()).with_header(content_type(name)),
        None => Response::from_string("not found").with_status_code(404),
    };
    // The browser may have stopped listening.
    request.respond(response).ok();
}

fn content_type(name: &str) -> Header {
    let kind = match Path::new(name).extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).expect("the header is ASCII")
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    fn get(server: &Server, path: &str) -> String {
        let site = Site::from([("index.html".into(), b"page".into()), ("a.wasm".into(), b"core".into())]);
        let mut stream = TcpStream::connect(server.server_addr().to_string()).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        answer(&site, server.recv().unwrap());
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    #[test]
    fn it_gives_the_site_and_nothing_else_on_loopback() {
        let server = listen(Some(0)).unwrap();
        assert!(server.server_addr().to_ip().unwrap().ip().is_loopback());
        let (page, core) = (get(&server, "/?board=oled"), get(&server, "/a.wasm"));
        assert!(page.contains("text/html") && page.ends_with("page"), "{page}");
        assert!(core.contains("application/wasm") && core.ends_with("core"), "{core}");
        assert!(get(&server, "/../Cargo.toml").contains(" 404 "));
    }

    #[test]
    fn a_port_that_is_taken_is_named() {
        let first = listen(Some(0)).unwrap();
        let port = first.server_addr().to_ip().unwrap().port();
        assert_eq!(listen(Some(port)).err().unwrap().to_string(), format!("cannot listen on port {port}"));
    }
}
