# 차례가 길어진 요약 카드. 명성판과 인재 카드에도 있는 표는 뺍니다.
# The reference card of a longer turn, without the tables that boards and talents repeat.
format: 1
extends: reference
fallback: reference-longer
remove: [limits, defences]
