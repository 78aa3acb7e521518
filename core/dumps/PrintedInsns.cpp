#include "dumps/PrintedInsns.h"

#include "dumps/DumpFile.h"
#include "dumps/RtlReader.h"

namespace gimlet {

PrintedInsns::PrintedInsns(const DumpPlace& place)
    : m_text(readRanges(place.file, place.ranges)), m_lines(splitChain(m_text))
{
}

} // namespace gimlet
