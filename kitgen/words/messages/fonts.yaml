letter: {en: "'{letter}' ({name}, {place})", ko: "'{letter}'({name}, {place})"}
not-a-font: {en: "it is not a whole TTF, OTF or TTC file", ko: "온전한 TTF, OTF, TTC 파일이 아닙니다"}
