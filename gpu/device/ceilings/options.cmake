set(peaks_hopper also)
