#include "cli/server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <algorithm>
#include <random>
#include <utility>

#include "model/limits.hpp"
#include "model/support/sha256.hpp"
#include "model/support/text.hpp"
#include "studio/page.hpp"
#include "system/process.hpp"

namespace tileproof {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr int usual_port = 8417;  // a browser keeps a page's storage by its port
constexpr std::size_t request_bytes = limits::file_bytes;
constexpr int server_threads = 4 * Door::searches_at_once;  // searches and those who wait take half

constexpr int forbidden = 403;
constexpr int method_not_allowed = 405;
constexpr int too_large = 413;

std::string fresh_token() {
  std::random_device dice;
  std::string token;
  for (int i = 0; i < 4; ++i) token += fmt::format("{:08x}", dice());
  return token;
}

// The library would pass plain content through Brotli at its slowest, which takes longer than a verdict.
void reply(httplib::Response& response, std::string body, const char* type) {
  const std::size_t size = body.size();
  response.set_content_provider(
      size, type, [body = std::move(body)](std::size_t from, std::size_t count, httplib::DataSink& sink) {
        return from <= body.size() && count <= body.size() - from && sink.write(body.data() + from, count);
      });
}

void refuse(httplib::Response& response, int status, const std::string& cause) {
  response.status = status;
  response.set_content(cause + "\n", "text/plain; charset=utf-8");
}

// Another site can point its own name at 127.0.0.1, which shows in the Host, or have its page send here,
// which shows in the Origin.
bool is_from_our_page(const httplib::Request& request, int port) {
  const std::string host = request.get_header_value("Host");
  const bool is_our_host =
      host == fmt::format("{}:{}", loopback, port) || host == fmt::format("localhost:{}", port);
  return is_our_host &&
         (!request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host);
}

// By their digests, so that the time that it takes tells nothing of the token.
bool has_token(const httplib::Request& request, const std::string& token) {
  const std::vector<std::string> parts = split(request.path, '/');
  return parts.size() > 1 && sha256(parts[1]) == sha256(token);
}

// The library's own limit looks at the stated length alone, which chunks and compression get past.
std::optional<std::string> limited_body(const httplib::ContentReader& read) {
  std::string body;
  const bool is_whole = read([&](const char* bytes, std::size_t count) {
    body.append(bytes, count);
    return body.size() <= request_bytes;
  });
  return is_whole ? std::optional(std::move(body)) : std::nullopt;
}

httplib::Headers headers_of_every_answer() {
  return {{"Content-Security-Policy",
           "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src blob: data:; "
           "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
          {"Referrer-Policy", "same-origin"},
          {"X-Content-Type-Options", "nosniff"},
          {"Cache-Control", "no-store"}};
}

}  // namespace

StudioServer::StudioServer(Door& door, std::optional<int> port)
    : server_(std::make_unique<httplib::Server>()), token_(fresh_token()) {
  using Handled = httplib::Server::HandlerResponse;
  server_->new_task_queue = [] { return new httplib::ThreadPool(server_threads); };
  server_->set_default_headers(headers_of_every_answer());
  server_->set_payload_max_length(request_bytes);
  server_->set_tcp_nodelay(true);
  // The body of a refused request is left unread, and must not pass for the next request.
  server_->set_keep_alive_max_count(1);

  server_->set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
    const bool is_call = request.path.starts_with("/" + token_ + "/calls/");
    if (!is_from_our_page(request, port_) || !has_token(request, token_)) {
      refuse(response, forbidden,
             "Open the whole address that `tileproof studio` printed. It is new at each start.");
    } else if (request.method != (is_call ? "POST" : "GET") || request.is_multipart_form_data()) {
      refuse(response, method_not_allowed, "The page is fetched by GET, and a call is JSON sent by POST.");
    } else {
      return Handled::Unhandled;
    }
    return Handled::Handled;
  });
  server_->Get("/" + token_, [this](const httplib::Request& /*request*/, httplib::Response& response) {
    response.set_redirect("/" + token_ + "/");
  });
  server_->Get("/" + token_ + "/", [](const httplib::Request& /*request*/, httplib::Response& response) {
    reply(response, studio_page, "text/html; charset=utf-8");
  });
  server_->Post(
      "/" + token_ + "/calls/(.*)", [&door](const httplib::Request& request, httplib::Response& response,
                                            const httplib::ContentReader& read) {
        if (const std::optional<std::string> body = limited_body(read)) {
          reply(response, door.call(request.matches[1].str(), *body), "application/json");
        } else {
          refuse(response, too_large,
                 fmt::format("A call may have {} MiB at most, and must be whole.", request_bytes >> 20));
        }
      });
  bind(port);
}

StudioServer::~StudioServer() = default;

void StudioServer::bind(std::optional<int> port) {
  // The library's default would let a second server share the port.
  server_->set_socket_options([](socket_t socket) { keep_port_to_itself(socket); });
  port_ = port.value_or(usual_port);
  if (port_ != 0 && server_->bind_to_port(loopback, port_)) return;
  if (port.value_or(0) != 0)
    throw InputError(
        fmt::format("cannot listen on port {}; choose another --port, or 0 for any free one", port_));
  port_ = server_->bind_to_any_port(loopback);
  if (port_ <= 0) throw InputError(fmt::format("cannot listen on {}", loopback));
}

std::string StudioServer::address() const { return fmt::format("http://{}:{}/{}/", loopback, port_, token_); }

void StudioServer::serve() {
  if (!server_->listen_after_bind()) throw InputError("the studio's server has stopped listening");
}

}  // namespace tileproof
