package yamldoc

import (
	"encoding/binary"
	"hash/maphash"
	"sync"
)

// Digest tells contents apart, within one run of the program.
type Digest uint64

var digestSeed = sync.OnceValue(maphash.MakeSeed)

// DigestOf returns that of some bytes.
func DigestOf(data []byte) Digest { return Digest(maphash.Bytes(digestSeed(), data)) }

// With returns the Digest of one thing followed by another.
func (d Digest) With(next Digest) Digest {
	return Digest(maphash.Comparable(digestSeed(), [2]Digest{d, next}))
}

// Digest covers what a Node says, and not where. The Node may be nil.
func (n *Node) Digest() Digest {
	var h maphash.Hash
	h.SetSeed(digestSeed())
	if n != nil {
		n.digest(&h, 0)
	}
	return Digest(h.Sum64())
}

func (n *Node) digest(h *maphash.Hash, layer int) {
	var room [32]byte
	head := append(room[:0], byte(n.Kind))
	if n.null {
		head[0] |= 0x80
	}
	for _, number := range [...]int{layer, len(n.Text), len(n.Items) + len(n.Pairs)} {
		head = binary.AppendUvarint(head, uint64(number))
	}
	h.Write(head)
	h.WriteString(n.Text)
	for _, item := range n.Items {
		item.digest(h, 0)
	}
	for _, p := range n.Pairs {
		p.Key.digest(h, p.layer)
		p.Value.digest(h, 0)
	}
}

// Digest covers all that was written for the struct.
func (o Origin) Digest() Digest { return o.node.Digest() }
