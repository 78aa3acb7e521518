#include "dumps/PrintedInsns.h"

#include "dumps/DumpFile.h"
#include "dumps/RtlReader.h"

namespace gimlet {

PrintedInsns::PrintedInsns(const DumpPlace& place) : m_text(textOf(place)), m_lines(splitChain(m_text)) {}

} // namespace gimlet
