#pragma once

#include <cstddef>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "system/sandbox.hpp"

// How a sandbox's process and its owner talk. A message is its length and then its bytes, and an end is an
// exit code. A channel has `send(bytes)`, which says whether they went, and `receive(to, most)`, which says
// how many came, or 0 if none ever will.
namespace tileproof::sandbox {

constexpr int slices_a_second = 100;           // how often it looks at its budget
constexpr int clock_over_processor_time = 30;  // for a sandbox that hangs, and so uses no processor time

constexpr int exit_code_of(Sandbox::End end) { return 100 + static_cast<int>(end); }

constexpr Sandbox::End end_of(int exit_code) {
  for (const Sandbox::End end : {Sandbox::End::out_of_time, Sandbox::End::out_of_memory}) {
    if (exit_code == exit_code_of(end)) return end;
  }
  return Sandbox::End::crashed;
}

std::optional<std::string> receive_bytes(const auto& channel, std::size_t count) {
  std::string bytes(count, '\0');
  for (std::size_t done = 0; done < count;) {
    const std::size_t got = channel.receive(bytes.data() + done, count - done);
    if (got == 0) return std::nullopt;
    done += got;
  }
  return bytes;
}

bool send_message(const auto& channel, std::string_view message) {
  const std::size_t size = message.size();
  return channel.send({reinterpret_cast<const char*>(&size), sizeof size}) && channel.send(message);
}

std::optional<std::string> receive_message(const auto& channel) {
  std::size_t size = 0;
  const std::optional<std::string> head = receive_bytes(channel, sizeof size);
  if (!head) return std::nullopt;
  std::memcpy(&size, head->data(), sizeof size);
  return receive_bytes(channel, size);
}

// The owner's side of a question. `wait_for_end` is called if no answer comes.
Sandbox::Reply ask(const auto& channel, std::string_view question, const auto& wait_for_end) {
  std::optional<std::string> answer;
  if (send_message(channel, question)) answer = receive_message(channel);
  if (!answer) return {wait_for_end()};
  return {Sandbox::End::answered, std::move(*answer)};
}

// The sandbox's side of them all. `watch` is told when each answer begins, and when it is done.
Sandbox::End serve(const auto& channel, Sandbox::Starter start, const std::string& program,
                   const auto& watch) noexcept {
  try {
    const Sandbox::Answerer answer = start(program);
    while (const std::optional<std::string> question = receive_message(channel)) {
      watch(true);
      const std::string reply = answer(*question);
      watch(false);
      if (!send_message(channel, reply)) break;
    }
    return Sandbox::End::answered;
  } catch (const std::bad_alloc&) {
    return Sandbox::End::out_of_memory;
  } catch (...) {
    return Sandbox::End::crashed;
  }
}

}  // namespace tileproof::sandbox
