// Package usage reads what the process has cost, for benchmarks.
package usage
