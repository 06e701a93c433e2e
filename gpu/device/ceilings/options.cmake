set(peaks_hopper also)
set(peaks_newer ON)
