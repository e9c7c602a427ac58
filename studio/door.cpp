#include "studio/door.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "formats/json.hpp"
#include "model/support/text.hpp"
#include "studio/calls.hpp"

namespace tileproof {
namespace {

constexpr std::chrono::seconds patience{3};

struct CallEntry {
  std::string_view name;
  Tree (*answer)(const Ask&);
  bool searches = false;
};

constexpr std::array call_entries{
    CallEntry{"look", calls::look},
    CallEntry{"judge", calls::judge, true},
    CallEntry{"rate", calls::rate, true},
    CallEntry{"survey", calls::survey, true},
    CallEntry{"repair", calls::repair, true},
    CallEntry{"tune", calls::tune, true},
    CallEntry{"deal", calls::deal},
    CallEntry{"generate", calls::generate, true},
    CallEntry{"play", calls::play},
    CallEntry{"reshuffle", calls::reshuffle, true},
    CallEntry{"list", calls::list},
    CallEntry{"open", calls::open},
    CallEntry{"summarise", calls::summarise, true},
    CallEntry{"picture", calls::picture},
    CallEntry{"save", calls::save, true},
    CallEntry{"keep_draft", calls::keep_draft},
    CallEntry{"drafts", calls::drafts},
};

}  // namespace

Door::Door(StudioOptions options) : session_(std::move(options)), lanes_(searches_at_once, patience) {}

Tree Door::answer(std::string_view name, const Tree& question) {
  Ask ask{session_, Fields::any(question), session_.options.search};
  const std::string& lane = ask.fields.optional("lane").text;
  const std::uint64_t turn = question.has("turn") ? as_unsigned(ask.fields.required("turn")) : 0;
  if (name == "cancel") {
    lanes_.cancel(lane, turn);
    return Tree::map();
  }
  const auto entry = std::ranges::find(call_entries, name, &CallEntry::name);
  if (entry == call_entries.end()) throw InputError("there is no call " + in_quotes(name));
  if (!entry->searches) return entry->answer(ask);

  const Lanes::Pass pass(lanes_, lane, turn);
  ask.search.cancel = &pass.cancel();
  ask.search.memory_bytes /= searches_at_once;
  Tree result = entry->answer(ask);
  ask.watch().tick();  // a search that was cancelled must not pass for one that ran out of time
  return result;
}

std::string Door::call(std::string_view name, std::string_view question) {
  Tree result = Tree::map();
  try {
    result = answer(name, read_json(question));
  } catch (const Cancelled&) {
    result.set("cancelled", true);
  } catch (const InputError& error) {
    // A place in the question would mean nothing to a designer.
    result.set("error", error.file().empty() ? error.cause() : error.what());
  } catch (const std::bad_alloc&) {
    result.set("error", "the machine ran out of memory");
  } catch (const std::exception& error) {
    result.set("error", std::string("tileproof has a fault; please report it: ") + error.what());
  }
  return json_line(result);
}

}  // namespace tileproof
