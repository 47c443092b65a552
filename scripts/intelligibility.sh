#!/bin/sh
# Has pocketsphinx transcribe the built-in speech, with its general US English model and no hint of the words.
# Prints each recording that it misheard, then each voice's word accuracy, median pitch and median third formant.
# Usage, from the repository's root: scripts/intelligibility.sh [FILE.ogg...]
# Needs: pocketsphinx pocketsphinx-en-us sox praat vorbis-tools
set -eu
[ $# -gt 0 ] || set -- assets/pack/*/voice/*.ogg
model=/usr/share/pocketsphinx/model/en-us
dir=$(mktemp -d)
trap 'rm -r "$dir"' EXIT

for file; do
	name=$(basename "$file" .ogg)
	sox -R -v 0.7 "$file" -r 16000 -b 16 "$dir/$name.wav" pad 0.25 0.25 dither
	echo "$name" >>"$dir/names"
	echo "$name $(vorbiscomment -l "$file" | sed -n 's/^TITLE=//p')" >>"$dir/said"
done
pocketsphinx_batch -adcin yes -adchdr 44 -cepdir "$dir" -cepext .wav -ctl "$dir/names" -hyp "$dir/heard" -logfn "$dir/log" \
	-hmm $model/en-us -lm $model/en-us.lm.bin -dict $model/cmudict-en-us.dict

cat >"$dir/measure.praat" <<'END'
form Measure
  sentence file
endform
sound = Read from file: file$
To Pitch: 0, 50, 450
pitch = Get quantile: 0, 0, 0.5, "Hertz"
selectObject: sound
To Formant (burg): 0, 5, if pitch > 165 then 5500 else 5000 fi, 0.025, 50
third = Get quantile: 3, 0, 0, "hertz", 0.5
writeInfoLine: round (pitch), " ", round (third)
END
for voice in $(cut -d. -f1 "$dir/names" | sort -u); do
	sox "$dir/$voice".*.wav "$dir/all.wav" silence -l 1 0.01 -45d -1 0.02 -45d
	echo "$voice $(praat_nogui --no-pref-files --run "$dir/measure.praat" "$dir/all.wav")"
done >"$dir/voices"

# A line's errors are the fewest words to add, drop or change.
awk '
function words(text, into) { text = tolower(text); gsub(/[^a-z\047]+/, " ", text); return split(text, into, " ") }
function least(a, b) { return a < b ? a : b }
FILENAME ~ /said$/ { name = $1; $1 = ""; said[name] = $0 }
FILENAME ~ /heard$/ {
	name = substr($(NF - 1), 2); voice = name; sub(/\..*/, "", voice); sub(/ *\(.*/, "")
	n = words(said[name], want); m = words($0, got)
	for (i = 0; i <= n; i++) for (j = 0; j <= m; j++)
		d[i, j] = i * j == 0 ? i + j : least(least(d[i - 1, j], d[i, j - 1]) + 1, d[i - 1, j - 1] + (want[i] != got[j]))
	if (d[n, m]) printf "%-22s%s -> %s\n", name, said[name], $0
	total[voice] += n; wrong[voice] += d[n, m]; all += n; missed += d[n, m]
}
FILENAME ~ /voices$/ { printf "%-10s %3.0f%% of %3d words, pitch %3d Hz, third formant %d Hz\n", $1, 100 - 100 * wrong[$1] / total[$1], total[$1], $2, $3 }
END { printf "all        %3.0f%% of %d words\n", 100 - 100 * missed / all, all }
' "$dir/said" "$dir/heard" "$dir/voices"
