#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

// The standard streams, in UTF-8. The terminal stays in its ordinary line mode, so there is nothing to
// restore however the program ends.
namespace tileproof {

enum class Stream : std::uint8_t { input, output, error };

// For output, one that follows escape codes.
bool is_terminal(Stream stream);

// Writes at once, and says whether it could.
bool write_to(Stream stream, std::string_view text);

// From now on Ctrl-C, which may come in the middle of a coloured tile, ends the colour and the line.
void reset_colour_on_interrupt();

// Standard input, in a wait that another thread can end.
class TypedInput {
 public:
  TypedInput();
  TypedInput(const TypedInput&) = delete;
  TypedInput& operator=(const TypedInput&) = delete;
  ~TypedInput();

  // The next bytes, of which there are none at the end. Nothing if it was woken, and none are waiting.
  std::optional<std::string> wait();
  void wake() const;

 private:
  struct Waiting;
  std::shared_ptr<Waiting> waiting_;
};

}  // namespace tileproof
