package space

// addScaled takes sixteen numbers a turn. A turn is dear in WebAssembly, where Gonum's takes one.
func addScaled(to []float32, times float32, from []float32) {
	i := 0
	for ; i+16 <= len(to); i += 16 {
		y, x := (*[16]float32)(to[i:]), (*[16]float32)(from[i:])
		y[0], y[1], y[2], y[3] = y[0]+times*x[0], y[1]+times*x[1], y[2]+times*x[2], y[3]+times*x[3]
		y[4], y[5], y[6], y[7] = y[4]+times*x[4], y[5]+times*x[5], y[6]+times*x[6], y[7]+times*x[7]
		y[8], y[9], y[10], y[11] = y[8]+times*x[8], y[9]+times*x[9], y[10]+times*x[10], y[11]+times*x[11]
		y[12], y[13], y[14], y[15] = y[12]+times*x[12], y[13]+times*x[13], y[14]+times*x[14], y[15]+times*x[15]
	}
	for ; i < len(to); i++ {
		to[i] += times * from[i]
	}
}
