#include "formats/proof.hpp"

#include "formats/fields.hpp"
#include "formats/json.hpp"
#include "model/version.hpp"

namespace tileproof {

std::string write_proof(const ProofFile& file) {
  Tree head = Tree::map().set("format", format_version).set("digest", file.digest);
  head.set("method", method_names.at(static_cast<std::size_t>(file.proof.method)));
  return json_line(head) + "\n" + file.proof.body;
}

bool starts_as_proof(std::string_view bytes) {
  const std::size_t end = bytes.substr(0, 1024).find('\n');
  return bytes.starts_with('{') && end != std::string_view::npos &&
         bytes.substr(0, end).find("\"digest\"") < end && bytes.substr(0, end).find("\"method\"") < end;
}

ProofFile read_proof(std::string_view bytes) {
  if (!starts_as_proof(bytes)) throw InputError("this is not a proof, or it is cut short");
  const std::size_t end = bytes.find('\n');
  const Tree head = read_json(bytes.substr(0, end));
  require_known_format(head);
  const Fields fields(head, {"format", "digest", "method"});
  const auto method =
      static_cast<Method>(as_choice(fields.required("method"), {method_names.begin(), method_names.end()}));
  return {as_text(fields.required("digest")), {method, std::string(bytes.substr(end + 1))}};
}

}  // namespace tileproof
