// Every key that the Details of a Problem or a Finding can have, with the type of its value. The
// names in quotes are in saved files and in --json output, so they never change. Two keys share a
// name where its type depends on the code or the cause.
#pragma once

#include <QStringList>
#include <array>

#include "gpu/source_line.h"

namespace gpulab {

template <typename Value>
struct DetailKey {
  const char* name;
};

namespace key {

using Text = DetailKey<QString>;
using Number = DetailKey<qint64>;
using Flag = DetailKey<bool>;
using Names = DetailKey<QStringList>;
using Line = DetailKey<SourceLine>;

// Where in a user's file the fault is.
inline constexpr Text file{"file"}, folder{"folder"}, firstLine{"first_line"}, example{"example"};
inline constexpr Number atLine{"at_line"}, line{"line"}, row{"row"}, column{"column"};

// What the user asked for, and what is allowed. `what` tells the forms of one code or cause apart.
inline constexpr Text what{"what"}, id{"id"}, key{"key"}, field{"field"}, option{"option"},
    experiment{"experiment"}, package{"package"}, name{"name"}, names{"names"}, other{"other"},
    valueText{"value"}, fits{"fits"}, nearestPreset{"nearest_preset"};
inline constexpr Names choices{"choices"};
inline constexpr Number value{"value"}, minimum{"minimum"}, maximum{"maximum"}, limit{"limit"},
    size{"size"}, threads{"threads"}, columns{"columns"}, format{"format"}, supported{"supported"},
    most{"most"}, mostRows{"most_rows"}, mostSizes{"most_sizes"}, mostValues{"most_values"},
    entries{"entries"}, largestCopy{"largest_copy"};
inline constexpr Flag commas{"commas"}, scale{"scale"}, inSweep{"in_sweep"}, explodes{"explodes"};

// What was found, beside what was expected or needed.
inline constexpr Text found{"found"}, expected{"expected"}, neededVersion{"needed"};
inline constexpr Number foundNumber{"found"}, expectedNumber{"expected"}, needed{"needed"},
    available{"available"}, largestBuffer{"largest_buffer"}, cells{"cells"}, count{"count"},
    wrong{"wrong"}, unwritten{"unwritten"}, outputLine{"output_line"};

// What the system, a compiler, a driver or another process reported.
inline constexpr Text text{"text"}, cause{"cause"}, error{"error"}, call{"call"}, source{"source"},
    log{"log"}, library{"library"}, program{"program"}, signal{"signal"};
inline constexpr Number status{"status"}, seconds{"seconds"};

// The state of a link to another machine.
inline constexpr Text machine{"machine"}, remoteOutput{"words"};
inline constexpr Number silentSeconds{"silent_seconds"};
inline constexpr Flag closed{"closed"}, remote{"remote"}, programs{"programs"};

// What is wrong with an exercise, or with the signature of an answer.
inline constexpr Text at{"at"}, undefined{"undefined"}, unfilled{"unfilled"}, unused{"unused"},
    structure{"structure"}, hostError{"host_error"}, crashed{"crashed"}, function{"function"},
    parameter{"parameter"}, variable{"variable"}, first{"first"}, second{"second"}, kind{"kind"};
inline constexpr Number cases{"cases"}, parameterNumber{"parameter"}, parameters{"parameters"},
    wantedParameters{"wanted_parameters"};
inline constexpr Flag isFunction{"function"}, checkerCrashed{"crashed"}, fixedGrid{"fixed_grid"};

// Common mistakes that lie behind a compiler's message or a finding.
inline constexpr Text letter{"letter"}, missingAxis{"missing_axis"},
    missingAddress{"missing_address"}, undeclared{"undeclared"}, notShared{"not_shared"},
    ignoredIndex{"ignored_index"}, repeatedCell{"repeated_cell"}, sizedIn{"sized_in"};
inline constexpr Number repeaters{"repeaters"}, wholeJob{"whole_job"};
inline constexpr Flag hostFunction{"host_function"}, stdMin{"std_min"}, unclosed{"unclosed"},
    backslash{"backslash"}, textureReference{"texture_reference"};

// What a kernel's threads did.
inline constexpr Text array{"array"}, mask{"mask"}, use{"use"}, kernel{"kernel"}, whole{"whole"},
    partly{"partly"};
inline constexpr Number bytes{"bytes"}, launchBytes{"launch_bytes"}, depth{"depth"}, lane{"lane"},
    blocks{"blocks"};
inline constexpr Flag withinWarp{"within_warp"}, bothWrite{"both_write"}, global{"global"};

// What a program's host code did. A size that may not fit a signed number is given as text.
inline constexpr Text argument{"argument"}, given{"given"}, right{"right"}, needs{"needs"},
    work{"work"}, earlierWork{"earlier_work"}, becomes{"becomes"}, old{"old"}, now{"now"},
    bytesText{"bytes"};
inline constexpr Number room{"room"}, width{"width"}, pitch{"pitch"}, rows{"rows"};
inline constexpr Flag null{"null"}, stack{"stack"};

// Other lines of the program that play a part in a finding.
inline constexpr Line allocated{"allocated"}, freed{"freed"}, launched{"launched"},
    copied{"copied"}, earlier{"earlier"};
inline constexpr std::array otherLines{allocated, freed, launched, copied, earlier};

}  // namespace key
}  // namespace gpulab
