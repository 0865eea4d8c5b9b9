//! Stand-ins for headers that a program may include, and that Clang's library or WebAssembly lacks.

macro_rules! header {
    ($name:literal) => {
        ($name, include_str!(concat!("../include/", $name)))
    };
}

const TREE_AND_TABLES: &str =
    "#include <angelstep/pbds_hash_table.h>\n#include <angelstep/pbds_tree.h>\n";
const PRIORITY_QUEUE: &str = "#include <angelstep/pbds_priority_queue.h>\n";
const POLICIES: &str = "#include <angelstep/pbds_policies.h>\n";
const EXTENSIONS: &str = "#include <angelstep/extensions.h>\n";
const EVERYTHING: &str = "#include <bits/stdc++.h>\n#include <ext/pb_ds/assoc_container.hpp>\n\
                          #include <ext/pb_ds/priority_queue.hpp>\n#include <ext/rope>\n";
const INTRINSICS: &str = "#include <angelstep/intrinsics.h>\n";

/// Each header's name, as a program includes it, and its text.
pub const HEADERS: &[(&str, &str)] = &[
    header!("angelstep/constant_math.h"),
    header!("angelstep/extensions.h"),
    header!("angelstep/fill_array.h"),
    header!("angelstep/intrinsics.h"),
    header!("angelstep/pbds_hash_table.h"),
    header!("angelstep/pbds_policies.h"),
    header!("angelstep/pbds_priority_queue.h"),
    header!("angelstep/pbds_tree.h"),
    header!("angelstep/short_types.h"),
    header!("angelstep/wide_size.h"),
    header!("bits/gcc_functions.h"),
    header!("bits/stdc++.h"),
    header!("setjmp.h"),
    header!("sys/resource.h"),
    ("bits/extc++.h", EVERYTHING),
    ("bits/stdtr1c++.h", "#include <bits/stdc++.h>\n#include <tr1/unordered_map>\n"),
    ("ext/pb_ds/assoc_container.hpp", TREE_AND_TABLES),
    ("ext/pb_ds/detail/standard_policies.hpp", POLICIES),
    ("ext/pb_ds/exception.hpp", POLICIES),
    ("ext/pb_ds/hash_policy.hpp", POLICIES),
    ("ext/pb_ds/list_update_policy.hpp", POLICIES),
    ("ext/pb_ds/priority_queue.hpp", PRIORITY_QUEUE),
    ("ext/pb_ds/tag_and_trait.hpp", POLICIES),
    ("ext/pb_ds/tree_policy.hpp", POLICIES),
    ("ext/pb_ds/trie_policy.hpp", POLICIES),
    ("ext/algorithm", EXTENSIONS),
    ("ext/functional", EXTENSIONS),
    ("ext/numeric", EXTENSIONS),
    ("ext/rope", EXTENSIONS),
    ("tr1/unordered_map", EXTENSIONS),
    ("tr1/unordered_set", EXTENSIONS),
    ("tr2/dynamic_bitset", EXTENSIONS),
    ("emmintrin.h", INTRINSICS),
    ("immintrin.h", INTRINSICS),
    ("nmmintrin.h", INTRINSICS),
    ("smmintrin.h", INTRINSICS),
    ("x86intrin.h", INTRINSICS),
    ("xmmintrin.h", INTRINSICS),
];
