//! `matchfall serve`, spoken to in plain HTTP. The page itself is tested in `browser/`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use super::{run, start};

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start() -> Self {
        let (mut child, mut line) = (start(&["serve", "--port", "0"]), String::new());
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { child, address: line.split('/').nth(2).unwrap().to_owned() }
    }

    fn send(&self, request: &str) -> String {
        let (mut stream, mut reply) = (TcpStream::connect(&self.address).unwrap(), String::new());
        // A server that refuses a request need not read the rest of it.
        let _ = stream.write_all(request.as_bytes());
        let _ = stream.read_to_string(&mut reply);
        reply
    }

    fn post(&self, headers: &str, body: &str) -> String {
        self.send(&format!("POST /api HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len()))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn it_answers_only_its_own_page_on_loopback() {
    let server = Server::start();
    assert!(server.address.starts_with("127.0.0.1:"));
    for (headers, status) in [
        ("Host: localhost:9000", 200),
        ("Host: 127.0.0.1:9000\r\nOrigin: http://127.0.0.1:9000", 200),
        ("Host: example.invalid", 403),
        ("Host: localhost.example.invalid:80", 403),
        ("Host: localhost:80@example.invalid", 403),
        ("Accept: */*", 403),
        ("Host: localhost\r\nOrigin: http://example.invalid", 403),
        ("Host: localhost\r\nOrigin: null", 403),
    ] {
        let reply = server.post(headers, r#"{"ask":"random","problem":"zuma","seed":1}"#);
        assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{headers}: {reply}");
    }
    for (line, status) in [("GET /", 200), ("GET /nothing", 404), ("GET /api", 405), ("PUT /", 405)] {
        let reply = server.send(&format!("{line} HTTP/1.1\r\nHost: localhost\r\n\r\n"));
        assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{line}: {reply}");
    }
}

#[test]
fn a_request_is_bounded_in_size_and_in_time() {
    let server = Server::start();
    assert!(server.post("Host: localhost", &" ".repeat((1 << 20) + 1)).contains("limit of 1 MiB"));
    std::thread::scope(|scope| {
        let head = scope.spawn(|| server.send("GET / HTTP/1.1\r\nHo"));
        let body = scope
            .spawn(|| server.send("POST /api HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"));
        assert!(server.post("Host: localhost", r#"{"ask":"problems"}"#).contains("Zuma Game"));
        assert!(!head.join().unwrap().contains("200 OK"));
        assert!(body.join().unwrap().starts_with("HTTP/1.1 408"));
    });
}

#[test]
fn a_taken_port_is_named() {
    let server = Server::start();
    let port = server.address.rsplit(':').next().unwrap();
    assert!(run(&["serve", "--port", port]).error().contains(&format!("cannot listen on port {port}")));
}
